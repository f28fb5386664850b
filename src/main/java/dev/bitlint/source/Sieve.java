package dev.bitlint.source;

import static org.eclipse.jdt.internal.compiler.parser.TerminalToken.*;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;
import org.jspecify.annotations.Nullable;

/** Turns one file's tokens into its outline. The tokens come from a parser, so they are in a legal order. */
final class Sieve {
    private enum Heading {
        NONE,
        PACKAGE,
        IMPORT,
        TYPE_NAME,
        TYPE,
        SUPERTYPES
    }

    /** How many tokens it remembers: a power of two. */
    static final int MEMORY = 8;

    private final Vocabulary vocabulary;
    private final Word[] recent = new Word[MEMORY];
    private int count;
    private TerminalToken previous = TokenNameNotAToken;

    private String packageName = "";
    private final List<String> topLevelTypes = new ArrayList<>();
    private final Set<String> declaredTypes = new HashSet<>();
    private final List<String> imports = new ArrayList<>();
    private final Set<String> typeNames = new HashSet<>();
    private final Set<String> supertypes = new HashSet<>();
    private final Set<String> bitmapMethods = new HashSet<>();
    private final BitSet fileSets = new BitSet();
    private final List<Outline.Stretch> stretches = new ArrayList<>();

    private final IntStream.Builder bodies = IntStream.builder();
    private final IntStream.Builder tables = IntStream.builder();

    /** Open braces: those of types whose members are told apart, and those inside the current member. */
    private int typeDepth;

    private int braces;
    private int brackets;
    private Heading heading = Heading.NONE;
    private final StringBuilder qualifiedName = new StringBuilder();

    private int memberStart;
    private int memberFirstToken;
    private int bodyStart;
    private boolean isTable;
    private boolean hasLambda;
    private BitSet memberSets = new BitSet();
    private final Set<String> calls = new HashSet<>();
    private @Nullable String pendingCall;
    private String methodName = "";
    private boolean hasInitializer;
    private @Nullable BitmapSigns bitmapSigns;
    private boolean hasLongParameter;

    Sieve(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    void accept(Word word, int end) {
        recent[count++ & (recent.length - 1)] = word;
        notePhrases(vocabulary.phrases, 0);
        if (word.isTypeName && !(word.isFixed && word.text.indexOf('_') > 0)) {
            typeNames.add(word.text);
        }
        hasLongParameter |= word.token == TokenNamelong && braces == 0 && brackets == 1;
        if (bitmapSigns != null && braces > 0) {
            bitmapSigns.accept(word);
        }
        TerminalToken token = word.token;
        if (pendingCall != null) {
            if (token != TokenNameRPAREN) {
                calls.add(pendingCall);
            }
            pendingCall = null;
        }
        if (heading != Heading.NONE && brackets == 0) {
            readHeading(word, end);
        } else {
            readMember(token, end);
        }
        previous = token;
    }

    Outline outline(int release, int length) {
        endMember(length);
        return new Outline(
                release,
                length,
                packageName,
                List.copyOf(topLevelTypes),
                List.copyOf(imports),
                List.copyOf(typeNames),
                List.copyOf(supertypes),
                List.copyOf(bitmapMethods),
                fileSets,
                List.copyOf(stretches),
                new Outline.Bodies(bodies.build().toArray(), tables.build().toArray()));
    }

    int memberTokens() {
        return count - memberFirstToken;
    }

    private Word back(int distance) {
        return recent[(count - 1 - distance) & (recent.length - 1)];
    }

    /** The last {@code length} tokens are known to match the ending. */
    private void notePhrases(Vocabulary.Ending ending, int length) {
        for (int pattern : back(length).patterns) {
            Vocabulary.Ending longer = ending.longer[pattern];
            if (longer != null) {
                if (!longer.sets.isEmpty()) {
                    memberSets.or(longer.sets);
                }
                if (length + 1 < count) {
                    notePhrases(longer, length + 1);
                }
            }
        }
    }

    private void readHeading(Word word, int end) {
        switch (word.token) {
            case TokenNameIdentifier, TokenNameUNDERSCORE -> readName(word.text);
            case TokenNameextends, TokenNameimplements -> heading = Heading.SUPERTYPES;
            case TokenNameLPAREN -> brackets++;
            case TokenNameLBRACE -> {
                typeDepth++;
                heading = Heading.NONE;
                // A record's components belong to no member with code, but its constructor may be implicit.
                endMember(end);
            }
            case TokenNameSEMICOLON -> {
                if (heading == Heading.PACKAGE) {
                    packageName = qualifiedName.toString();
                } else {
                    imports.add(qualifiedName.toString());
                }
                qualifiedName.setLength(0);
                heading = Heading.NONE;
                startMember(end);
            }
            default -> {}
        }
    }

    private void readName(String name) {
        switch (heading) {
            case PACKAGE, IMPORT ->
                qualifiedName.append(qualifiedName.isEmpty() ? "" : ".").append(name);
            case TYPE_NAME -> {
                declaredTypes.add(name);
                if (typeDepth == 0) {
                    topLevelTypes.add(name);
                }
                heading = Heading.TYPE;
            }
            case SUPERTYPES -> supertypes.add(name);
            default -> {}
        }
    }

    private void readMember(TerminalToken token, int end) {
        boolean outermost = braces == 0 && brackets == 0;
        switch (token) {
            case TokenNamepackage -> heading = Heading.PACKAGE;
            case TokenNameimport -> heading = Heading.IMPORT;
            case TokenNameclass, TokenNameinterface, TokenNameenum, TokenNameRestrictedIdentifierrecord -> {
                if (outermost && previous != TokenNameDOT) {
                    heading = Heading.TYPE_NAME;
                }
            }
            case TokenNameLPAREN -> openBracket(outermost);
            case TokenNameRPAREN -> brackets--;
            case TokenNameIdentifier -> {
                if ((previous == TokenNameint || previous == TokenNamelong) && braces == 0 && !hasInitializer) {
                    addParameter(back(0));
                }
            }
            case TokenNameEQUAL -> hasInitializer |= outermost;
            case TokenNameARROW -> hasLambda |= braces == 0;
            case TokenNameLBRACE -> {
                if (braces++ == 0) {
                    bodyStart = end;
                    isTable = hasInitializer
                            && !hasLambda
                            && (previous == TokenNameEQUAL || previous == TokenNameRBRACKET);
                }
            }
            case TokenNameRBRACE -> {
                if (braces == 0) {
                    typeDepth--;
                    endMember(end);
                } else if (--braces == 0) {
                    endBody(end);
                }
            }
            case TokenNameSEMICOLON -> {
                if (outermost) {
                    endMember(end);
                }
            }
            default -> {}
        }
    }

    private void addParameter(Word name) {
        if (brackets == 1) {
            if (bitmapSigns == null) {
                bitmapSigns = new BitmapSigns(name);
            }
            bitmapSigns.addParameter(name.text);
        }
    }

    private void endBody(int end) {
        bodies.add(bodyStart).add(end);
        if (isTable && Tables.isBig(bodyStart - 1, end)) {
            tables.add(bodyStart);
        }
        if (brackets == 0 && !hasInitializer) {
            endMember(end);
        }
    }

    private void openBracket(boolean outermost) {
        brackets++;
        if (previous == TokenNameIdentifier) {
            if (outermost && !hasInitializer) {
                methodName = back(1).text;
                if (declaredTypes.contains(methodName)) {
                    memberSets.or(vocabulary.metByConstructor());
                }
            } else {
                pendingCall = back(1).text;
            }
        }
    }

    private void endMember(int end) {
        // A declaration that ends in a name has no code.
        boolean hasCode = hasInitializer || previous != TokenNameIdentifier;
        if (hasCode && !(memberSets.isEmpty() && calls.isEmpty())) {
            stretches.add(new Outline.Stretch(memberStart, end, memberSets, List.copyOf(calls)));
        }
        if (bitmapSigns != null && bitmapSigns.found()) {
            bitmapMethods.add(methodName);
            if (hasLongParameter) {
                bitmapMethods.add(Outline.takingLong(methodName));
            }
        }
        startMember(end);
    }

    private void startMember(int start) {
        fileSets.or(memberSets);
        memberSets = new BitSet();
        memberStart = start;
        memberFirstToken = count;
        hasLambda = false;
        calls.clear();
        hasInitializer = false;
        bitmapSigns = null;
        hasLongParameter = false;
    }
}
