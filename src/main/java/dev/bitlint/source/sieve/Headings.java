package dev.bitlint.source.sieve;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;
import org.jspecify.annotations.Nullable;

/** Reads a file's package and the names of its top-level types from their tokens. */
final class Headings {
    private enum Part {
        NONE,
        PACKAGE,
        TYPE_NAME,
        OTHER
    }

    String packageName = "";
    String typeName = "";
    final List<String> topLevelTypes = new ArrayList<>();

    private Part part = Part.NONE;
    private int openTypes;

    boolean isOpen() {
        return part != Part.NONE;
    }

    void open(TerminalToken keyword) {
        part = switch (keyword) {
            case TokenNamepackage -> Part.PACKAGE;
            case TokenNameimport -> Part.OTHER;
            default -> Part.TYPE_NAME;
        };
    }

    void closeType() {
        openTypes--;
    }

    void accept(TerminalToken token, @Nullable Word name) {
        if (name != null && part == Part.PACKAGE) {
            packageName += (packageName.isEmpty() ? "" : ".") + name.text;
        } else if (name != null && part == Part.TYPE_NAME) {
            typeName = name.text;
            if (openTypes == 0) {
                topLevelTypes.add(name.text);
            }
            part = Part.OTHER;
        } else if (token == TerminalToken.TokenNameLBRACE) {
            openTypes++;
            part = Part.NONE;
        } else if (token == TerminalToken.TokenNameSEMICOLON) {
            part = Part.NONE;
        }
    }
}
