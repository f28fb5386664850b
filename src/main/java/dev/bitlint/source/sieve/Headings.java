package dev.bitlint.source.sieve;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/** Reads a file's package, its imports and the headings of its types from their tokens. */
final class Headings {
    private enum Part {
        NONE,
        PACKAGE,
        IMPORT,
        TYPE_NAME,
        TYPE,
        SUPERTYPES
    }

    String packageName = "";
    final List<String> imports = new ArrayList<>();
    final List<String> topLevelTypes = new ArrayList<>();
    final Set<String> declaredTypes = new HashSet<>();
    final Set<String> supertypes = new HashSet<>();

    private final StringBuilder qualifiedName = new StringBuilder();
    private Part part = Part.NONE;
    private int openTypes;

    boolean isOpen() {
        return part != Part.NONE;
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

    void accept(Word word) {
        switch (word.token) {
            case TokenNameIdentifier, TokenNameUNDERSCORE -> readName(word.text);
            case TokenNameextends, TokenNameimplements -> part = Part.SUPERTYPES;
            case TokenNameLBRACE -> {
                openTypes++;
                part = Part.NONE;
            }
            case TokenNameSEMICOLON -> {
                if (part == Part.PACKAGE) {
                    packageName = qualifiedName.toString();
                } else {
                    imports.add(qualifiedName.toString());
                }
                qualifiedName.setLength(0);
                part = Part.NONE;
            }
            default -> {}
        }
    }

    private void readName(String name) {
        switch (part) {
            case PACKAGE, IMPORT ->
                qualifiedName.append(qualifiedName.isEmpty() ? "" : ".").append(name);
            case TYPE_NAME -> {
                declaredTypes.add(name);
                if (openTypes == 0) {
                    topLevelTypes.add(name);
                }
                part = Part.TYPE;
            }
            case SUPERTYPES -> supertypes.add(name);
            default -> {}
        }
    }
}
