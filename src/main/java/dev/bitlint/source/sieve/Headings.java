package dev.bitlint.source.sieve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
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
    private List<Word> namesInHeading = new ArrayList<>();

    /** For each type that is open, innermost first, the names in its heading. */
    private final Deque<List<Word>> openTypes = new ArrayDeque<>();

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
        openTypes.poll();
    }

    /** Among them are the innermost open type's own name and its superclass's. */
    List<Word> namesOfOpenType() {
        return openTypes.isEmpty() ? List.of() : openTypes.getFirst();
    }

    void accept(TerminalToken token, @Nullable Word name) {
        if (name != null && isOfType()) {
            namesInHeading.add(name);
        }
        if (name != null && !isOfType()) {
            qualifiedName.append(qualifiedName.isEmpty() ? "" : ".").append(name.text);
        } else if (name != null && part == Part.TYPE_NAME) {
            typeName = name.text;
            if (openTypes.isEmpty()) {
                topLevelTypes.add(name.text);
            }
            part = Part.TYPE;
        } else if (token == TerminalToken.TokenNameLBRACE) {
            openTypes.push(namesInHeading);
            namesInHeading = new ArrayList<>();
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
