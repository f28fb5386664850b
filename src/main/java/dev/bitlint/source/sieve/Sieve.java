package dev.bitlint.source.sieve;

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
    /** In chars. A shorter one is not worth jumping over. */
    private static final int SMALLEST_TABLE = 500;

    /** Reading a table later takes room for {@code new T[]} before it. */
    private static final int EARLIEST_TABLE = 8;

    private final PhraseMatcher phrases;

    private final Headings headings = new Headings();
    private final InnerLoops loops;
    private final BooleanLocals booleans = new BooleanLocals();
    private String previousText = "";
    private int count;
    private TerminalToken previous = TokenNameNotAToken;

    private final Set<String> typeNames = new HashSet<>();
    private final Set<String> bitmapMethods = new HashSet<>();
    private final BitSet fieldSets = new BitSet();
    private final BitSet fileSets = new BitSet();
    private final List<Outline.Stretch> stretches = new ArrayList<>();

    private final IntStream.Builder bodies = IntStream.builder();
    private final IntStream.Builder tables = IntStream.builder();

    /** Those that are open inside the current member. */
    private int braces;

    private int brackets;

    private int memberStart;
    private int memberFirstToken;
    private int bodyStart;
    private boolean isTable;
    private boolean hasLambda;
    private final BitSet memberSets = new BitSet();
    private final List<String> calls = new ArrayList<>();
    private @Nullable String pendingCall;
    private String methodName = "";
    private boolean hasInitializer;
    private @Nullable BitmapClues bitmapClues;
    private boolean hasLongParameter;

    Sieve(PhraseMatcher phrases) {
        this.phrases = phrases;
        loops = new InnerLoops(phrases);
        phrases.restart();
    }

    void accept(Word word, int end) {
        count++;
        BitSet met = braces > 0 && booleans.accept(word, braces, brackets) ? null : phrases.accept(word);
        if (met != null) {
            memberSets.or(met);
            loops.meet(met);
        }
        if (word.isTypeName && !(word.isFixed && word.text.indexOf('_') > 0)) {
            typeNames.add(word.text);
        }
        hasLongParameter |= word.token == TokenNamelong && braces == 0 && brackets == 1;
        if (bitmapClues != null && braces > 0) {
            bitmapClues.accept(word);
        }
        TerminalToken token = word.token;
        if (pendingCall != null) {
            if (token != TokenNameRPAREN) {
                calls.add(pendingCall);
            }
            pendingCall = null;
        }
        if (headings.isOpen() && brackets == 0) {
            readHeading(word, end);
        } else {
            readMember(word, end);
        }
        previous = token;
        previousText = word.text;
    }

    Outline outline(int release, String text) {
        endMember(text.length());
        return new Outline(
                release,
                text.length(),
                text.contains("bitlint"),
                headings.packageName,
                List.copyOf(headings.topLevelTypes),
                List.copyOf(headings.imports),
                List.copyOf(typeNames),
                List.copyOf(headings.supertypes),
                List.copyOf(bitmapMethods),
                fileSets,
                fieldSets,
                List.copyOf(stretches),
                new Outline.Bodies(bodies.build().toArray(), tables.build().toArray()));
    }

    int memberTokens() {
        return count - memberFirstToken;
    }

    private void readHeading(Word word, int end) {
        headings.accept(word);
        switch (word.token) {
            case TokenNameLPAREN -> brackets++;
            // A record's components belong to no member with code, but its constructor may be implicit.
            case TokenNameLBRACE -> endDeclaration(end);
            case TokenNameSEMICOLON -> startMember(end);
            default -> {}
        }
    }

    private void readMember(Word word, int end) {
        boolean outermost = braces == 0 && brackets == 0;
        switch (word.token) {
            case TokenNamepackage, TokenNameimport -> headings.open(word.token);
            case TokenNameclass, TokenNameinterface, TokenNameenum, TokenNameRestrictedIdentifierrecord -> {
                if (outermost && previous != TokenNameDOT) {
                    headings.open(word.token);
                }
            }
            case TokenNameLPAREN -> openBracket(outermost);
            case TokenNameRPAREN -> brackets--;
            case TokenNameIdentifier -> {
                if ((previous == TokenNameint || previous == TokenNamelong) && braces == 0 && !hasInitializer) {
                    addParameter(word);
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
                    headings.closeType();
                    endMember(end);
                } else if (--braces == 0) {
                    loops.accept(word.token, braces, brackets);
                    endBody(end);
                }
            }
            case TokenNameSEMICOLON -> {
                if (outermost) {
                    endDeclaration(end);
                }
            }
            default -> {}
        }
        if (braces > 0) {
            loops.accept(word.token, braces, brackets);
        }
    }

    private void addParameter(Word name) {
        if (brackets == 1) {
            if (bitmapClues == null) {
                bitmapClues = new BitmapClues(name);
            }
            bitmapClues.addParameter(name.text);
        }
    }

    private void endBody(int end) {
        bodies.add(bodyStart).add(end);
        if (isTable && bodyStart > EARLIEST_TABLE && end - bodyStart >= SMALLEST_TABLE) {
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
                methodName = previousText;
                if (headings.declaredTypes.contains(methodName)) {
                    memberSets.or(phrases.vocabulary.metByConstructor());
                }
            } else {
                pendingCall = previousText;
            }
        }
    }

    private void endDeclaration(int end) {
        fieldSets.or(memberSets);
        endMember(end);
    }

    private void endMember(int end) {
        // A declaration that ends in a name has no code.
        boolean hasCode = hasInitializer || previous != TokenNameIdentifier;
        if (hasCode && !(memberSets.isEmpty() && calls.isEmpty())) {
            stretches.add(new Outline.Stretch(
                    memberStart,
                    end,
                    phrases.share(memberSets),
                    loops.take(),
                    calls.isEmpty() ? List.of() : List.copyOf(calls)));
        }

        if (bitmapClues != null && bitmapClues.found()) {
            bitmapMethods.add(methodName);
            if (hasLongParameter) {
                bitmapMethods.add(Outline.takingLong(methodName));
            }
        }
        startMember(end);
    }

    private void startMember(int start) {
        fileSets.or(memberSets);
        memberSets.clear();
        memberStart = start;
        memberFirstToken = count;
        hasLambda = false;
        calls.clear();
        hasInitializer = false;
        bitmapClues = null;
        hasLongParameter = false;
    }
}
