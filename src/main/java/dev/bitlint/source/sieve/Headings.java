package dev.bitlint.source.sieve;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;
import org.jspecify.annotations.Nullable;

/** Reads a file's package, its imports and the names of its top-level types from their tokens. */
final class Headings {
    private enum Part {
        NONE,
        PACKAGE,
        IMPORT,
        TYPE_NAME,
        TYPE
    }

    String packageName = "";
    String typeName = "";
    final List<String> imports = new ArrayList<>();
    final List<String> topLevelTypes = new ArrayList<>();

    private final StringBuilder qualifiedName = new StringBuilder();
    private Part part = Part.NONE;
    private int openTypes;

    boolean isOpen() {
        return part != Part.NONE;
    }

    boolean isOfType() {
        return part == Part.TYPE_NAME || part == Part.TYPE;
    }

    void open(TerminalToken keyword) {
        part = switch (keyword) {
            case TokenNamepackage -> Part.PACKAGE;
            case TokenNameimport -> Part.IMPORT;
            default -> Part.TYPE_NAME;
        };
    }

    void closeType() {
        openTypes--;
    }

    void accept(TerminalToken token, @Nullable Word name) {
        if (name != null && !isOfType()) {
            qualifiedName.append(qualifiedName.isEmpty() ? "" : ".").append(name.text);
        } else if (name != null && part == Part.TYPE_NAME) {
            typeName = name.text;
            if (openTypes == 0) {
                topLevelTypes.add(name.text);
            }
            part = Part.TYPE;
        } else if (token == TerminalToken.TokenNameLBRACE) {
            openTypes++;
            part = Part.NONE;
        } else if (token == TerminalToken.TokenNameSEMICOLON) {
            if (part == Part.PACKAGE) {
                packageName = qualifiedName.toString();
            } else {
                imports.add(qualifiedName.toString());
            }
            qualifiedName.setLength(0);
            part = Part.NONE;
        }
    }
}
