package dev.bitlint.source.sieve;

import static org.eclipse.jdt.internal.compiler.parser.TerminalToken.*;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;
import org.jspecify.annotations.Nullable;

/** Turns one file's tokens into its outline. The tokens come from a parser, so they are in a legal order. */
final class Sieve {
    /** In chars. A shorter one is not worth jumping over. */
    private static final int SMALLEST_TABLE = 500;

    /** Reading a table later takes room for {@code new T[]} before it. */
    private static final int EARLIEST_TABLE = 8;

    private final Headings headings = new Headings();
    private final List<Outline.Stretch> stretches = new ArrayList<>();
    private final IntStream.Builder bodies = IntStream.builder();
    private final IntStream.Builder tables = IntStream.builder();
    private int count;
    private TerminalToken previous = TokenNameNotAToken;

    /** Those that are open inside the current member. */
    private int braces;

    private int brackets;

    private Contents contents = new Contents();
    private int memberStart;
    private int memberFirstToken;
    private int bodyStart;
    private boolean isTable;
    private boolean hasLambda;
    private boolean hasInitializer;
    private boolean isAmongEnumConstants;

    /** The name is that of an identifier. */
    void accept(TerminalToken token, @Nullable Word name, int end) {
        count++;
        if (headings.isOpen() && brackets == 0) {
            readHeading(token, name, end);
        } else {
            if (braces == 0 && !hasInitializer) {
                contents.acceptInHeader(token, name);
            }
            contents.accept(token, name);
            readMember(token, end);
        }
        previous = token;
    }

    /** Says that the next token is a number whose digits may set its sign bit. */
    void expectWrappedLiteral() {
        contents.add(Construct.WRAPPED_LITERAL);
    }

    /** Takes a token that looks like an operator, but is part of a type. */
    void acceptInType(TerminalToken token) {
        contents.acceptInType(token);
    }

    Outline outline(int release, String text, List<Respelling> respellings) {
        endMember(text.length());
        return new Outline(
                release,
                text.length(),
                text.contains("bitlint"),
                headings.packageName,
                List.copyOf(headings.imports),
                List.copyOf(headings.topLevelTypes),
                List.copyOf(stretches),
                new Outline.Bodies(bodies.build().toArray(), tables.build().toArray()),
                respellings);
    }

    int memberTokens() {
        return count - memberFirstToken;
    }

    private void readHeading(TerminalToken token, @Nullable Word name, int end) {
        if (name != null && headings.isOfType()) {
            contents.mention(name, Mention.NOT_CALLED);
        }
        headings.accept(token, name);
        switch (token) {
            case TokenNameLPAREN -> {
                brackets++;
                contents.openComponents(headings.typeName);
            }
            case TokenNameLBRACE, TokenNameSEMICOLON -> endMember(end);
            default -> {}
        }
    }

    private void readMember(TerminalToken token, int end) {
        boolean outermost = braces == 0 && brackets == 0;
        switch (token) {
            case TokenNamepackage, TokenNameimport -> headings.open(token);
            case TokenNameclass, TokenNameinterface, TokenNameenum, TokenNameRestrictedIdentifierrecord -> {
                if (outermost && previous != TokenNameDOT) {
                    headings.open(token);
                    isAmongEnumConstants = token == TokenNameenum;
                }
            }
            case TokenNameLPAREN -> brackets++;
            case TokenNameRPAREN -> brackets--;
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
                    endMember(end);
                    headings.closeType();
                    isAmongEnumConstants = false;
                } else if (--braces == 0) {
                    endBody(end);
                }
            }
            case TokenNameSEMICOLON -> {
                if (outermost) {
                    endMember(end);
                    isAmongEnumConstants = false;
                }
            }
            default -> {}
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

    private void endMember(int end) {
        if (isAmongEnumConstants && contents.hasParameterList()) {
            contents.addUnnamedConstructorCall();
        }
        contents.nameConstructors(headings.namesOfOpenType());
        stretches.add(contents.toStretch(memberStart, end));
        contents = new Contents();
        memberStart = end;
        memberFirstToken = count;
        hasLambda = false;
        hasInitializer = false;
    }
}
