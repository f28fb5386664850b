package dev.bitlint.source.sieve;

import dev.bitlint.source.text.Lines;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jdt.core.compiler.InvalidInputException;
import org.eclipse.jdt.internal.compiler.parser.Parser;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;
import org.jspecify.annotations.Nullable;

/** Checks a whole file against Java's grammar without building a tree, and shows each token to a sieve on the way. */
final class SyntaxChecker extends Parser {

    private static final Pattern MERGE_MARKER = Pattern.compile("^(<{7}|>{7}) ", Pattern.MULTILINE);
    private static final int SHORTEST_WRAPPED = "0x80000000".length();

    private final QuickScanner quick = new QuickScanner(options);
    private Sieve sieve = new Sieve();
    private SizeLimits limits = new SizeLimits();
    private String text = "";
    private int previousEnd;
    private boolean started;

    SyntaxChecker(int release) {
        super(Dialect.reporter(release), false);
        scanner = quick;
    }

    /** Throws a {@link Rejection} at the first error. */
    Sieve recognise(String fileName, String source, List<Respelling> respellings) {
        text = source;
        sieve = new Sieve();
        limits = new SizeLimits();
        started = false;
        previousEnd = 0;

        Input input = new Input(fileName, () -> source, respellings);
        parse(input, input.newResult());
        return sieve;
    }

    /** Why the text is not Java, and how far the parser came. */
    static final class Rejection extends RuntimeException {
        private static final long serialVersionUID = 1L;
        final int offset;

        private Rejection(int offset, String message) {
            super(message, null, false, false);
            this.offset = offset;
        }
    }

    @Override
    protected void consumeRule(int rule) {}

    @Override
    protected void consumeToken(TerminalToken token) {}

    /** Runs just after the current token is shifted, when the automaton knows what it was. */
    @Override
    protected TerminalToken fetchNextToken() {
        if (started && !Tokens.isSynthetic(currentToken)) {
            previousEnd = scanner.currentPosition;
            if (mayBeWrappedLiteral()) {
                sieve.expectWrappedLiteral();
            }
            if (!Tokens.isAmbiguous(currentToken) || automatonWillShift(TerminalToken.TokenNameIntegerLiteral)) {
                sieve.accept(currentToken, name(), previousEnd);
            } else {
                sieve.acceptInType(currentToken);
            }
            String limit = limits.passedAt(currentToken, sieve.memberTokens(), stateStackTop);
            if (limit != null) {
                throw new BadSourceException("line " + new Lines(text).lineOf(previousEnd) + ": " + limit);
            }
        }
        started = true;
        try {
            return scanner.getNextToken();
        } catch (InvalidInputException e) {
            throw rejection(
                    scanner.startPosition,
                    String.valueOf(e.getMessage()).replace('_', ' ').toLowerCase(Locale.ROOT));
        }
    }

    /** A decimal number cannot wrap. Any other starts with a zero, which may be spelt as an escape. */
    private boolean mayBeWrappedLiteral() {
        return (currentToken == TerminalToken.TokenNameIntegerLiteral
                        || currentToken == TerminalToken.TokenNameLongLiteral)
                && scanner.currentPosition - scanner.startPosition >= SHORTEST_WRAPPED
                && "0\\".indexOf(scanner.source[scanner.startPosition]) >= 0;
    }

    private @Nullable Word name() {
        if (currentToken != TerminalToken.TokenNameIdentifier && currentToken != TerminalToken.TokenNameUNDERSCORE) {
            return null;
        }
        QuickScanner.Spelling spelling = quick.spelling();
        if (spelling == null) {
            return new Word(new String(scanner.getCurrentIdentifierSource()));
        } else if (spelling.word == null) {
            spelling.word = new Word(scanner.getCurrentTokenString());
        }
        return spelling.word;
    }

    @Override
    protected int resumeOnSyntaxError() {
        if (currentToken == TerminalToken.TokenNameEOF) {
            throw rejection(previousEnd, "unexpected end of file");
        }
        int start = scanner.startPosition;
        Lines lines = new Lines(text);
        int state = stack[stateStackTop--];
        if (stateStackTop >= 0
                && lines.lineOf(previousEnd) < lines.lineOf(start)
                && automatonWillShift(TerminalToken.TokenNameSEMICOLON, state)) {
            throw rejection(previousEnd, "`;` expected");
        }
        String token = text.substring(start, Math.min(scanner.currentPosition, start + 40));
        throw rejection(start, "unexpected `" + token.lines().findFirst().orElse("") + "`");
    }

    private Rejection rejection(int offset, String reason) {
        return new Rejection(offset, explain(offset, reason));
    }

    private String explain(int offset, String reason) {
        if (text.startsWith("\uFFFD\uFFFD") || (text.length() > 3 && isAsciiInUtf16(text.substring(0, 4)))) {
            return "it looks like UTF-16; name its encoding with --encoding";
        }
        if (text.indexOf('\0') >= 0) {
            return "it is a binary file, not Java source";
        }
        Matcher marker = MERGE_MARKER.matcher(text);
        Lines lines = new Lines(text);
        if (marker.find()) {
            return "line " + lines.lineOf(marker.start()) + ": merge conflict marker";
        }
        int undecoded = text.indexOf('\uFFFD', offset);
        boolean isEncoding = undecoded >= 0 && lines.lineOf(undecoded) == lines.lineOf(offset);
        return "line " + lines.lineOf(offset) + ": syntax error: " + reason
                + (isEncoding ? "; the line does not decode, so name the file's encoding with --encoding" : "");
    }

    private static boolean isAsciiInUtf16(String start) {
        return start.matches("([\\p{Print}\\s]\0){2}|(\0[\\p{Print}\\s]){2}");
    }
}
