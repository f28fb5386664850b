package dev.bitlint.source.files;

import static org.eclipse.jdt.internal.compiler.parser.TerminalToken.TokenNameEOF;
import static org.eclipse.jdt.internal.compiler.parser.TerminalToken.TokenNameLBRACE;
import static org.eclipse.jdt.internal.compiler.parser.TerminalToken.TokenNameRBRACE;

import dev.bitlint.source.sieve.Construct;
import dev.bitlint.source.sieve.Dialect;
import dev.bitlint.source.sieve.Input;
import dev.bitlint.source.sieve.Mention;
import dev.bitlint.source.sieve.Outline;
import dev.bitlint.source.sieve.QuickScanner;
import dev.bitlint.source.sieve.Tokens;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/** Reads the declarations of outlined files from their tokens, jumping over bodies. It belongs to one thread. */
public final class DeclarationReader {
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private static final class OpenType {
        final long digest;
        final boolean isInterface;
        boolean isAmongConstants;

        OpenType(long digest, boolean isInterface, boolean isAmongConstants) {
            this.digest = digest;
            this.isInterface = isInterface;
            this.isAmongConstants = isAmongConstants;
        }
    }

    private final QuickScanner scanner = new QuickScanner(
            Dialect.reporter(Dialect.candidates(OptionalInt.empty()).get(0)).options);
    private final ToIntFunction<Outline.Stretch> asCallee;
    private final Deque<OpenType> open = new ArrayDeque<>();

    /** The digest of the imports of each simple name. */
    private final Map<Integer, Long> imports = new HashMap<>();

    private long allImports;

    /** Whether the file uses Lombok, which makes members under other names than those written. */
    private boolean hasLombok;

    public DeclarationReader(ToIntFunction<Outline.Stretch> asCallee) {
        this.asCallee = asCallee;
    }

    /** In source order. An import of one name is part of the declarations that use it, and no declaration itself. */
    public List<Declaration> read(String text, Outline outline) {
        scanner.setSource(new Input("", () -> text, outline.respellings()).getContents());
        imports.clear();
        open.clear();
        open.push(new OpenType(outline.release(), false, false));
        hasLombok = false;
        List<Declaration> declarations = new ArrayList<>();
        // The scanner does not see what a respelling hides, so there any edit counts for all members.
        allImports = outline.respellings().isEmpty() ? 0 : text.hashCode();
        for (int index = 0; index < outline.stretches().size(); index++) {
            Outline.Stretch stretch = outline.stretches().get(index);
            if (stretch.start() < stretch.end()) {
                add(stretch, index, new Header(stretch, outline.bodies().braces), declarations);
            }
        }
        scanner.setSource(new char[0]);
        return declarations;
    }

    private void add(Outline.Stretch stretch, int index, Header header, List<Declaration> declarations) {
        OpenType around = open.getFirst();
        if (header.last == TokenNameEOF) {
            return;
        } else if (header.isImport && !header.isOnDemand) {
            imports.merge(header.lastName, header.digest, Long::sum);
            allImports = mixed(allImports, header.digest);
            return;
        }
        Mention callable = stretch.declared().isEmpty()
                ? null
                : stretch.declared().get(stretch.declared().size() - 1);
        boolean isStructural = open.size() == 1
                || hasLombok
                || header.last == TokenNameLBRACE
                || around.isAmongConstants
                || (around.isInterface && callable != null && !header.isStatic);
        boolean takesInteger = (stretch.constructs() & Construct.INTEGER_PARAMETER.bit()) != 0;
        declarations.add(new Declaration(
                header.digest,
                isStructural,
                callable == null ? 0 : NameSet.hash(callable.name()),
                callable == null ? 0 : (callable.arguments() - Mention.NOT_CALLED) * 2 + (takesInteger ? 1 : 0),
                callable == null ? 0 : asCallee.applyAsInt(stretch),
                NameSet.ofHashes(header.fields, header.fieldCount),
                NameSet.ofHashes(header.uses, header.useCount),
                index,
                digestOf(header.start, stretch.end())));
        if (header.last == TokenNameLBRACE) {
            open.push(new OpenType(header.digest, header.isInterface, header.isEnum));
        } else if (header.last == TokenNameRBRACE && open.size() > 1) {
            open.pop();
        } else if (header.last == TerminalToken.TokenNameSEMICOLON) {
            around.isAmongConstants = false;
        }
    }

    private long digestOf(int start, int end) {
        char[] text = scanner.source;
        long digest = mixed(allImports, end - start);
        int at = start;
        for (; at + 4 <= end; at += 4) {
            digest = mixed(
                    digest,
                    (long) text[at] << 48 | (long) text[at + 1] << 32 | (long) text[at + 2] << 16 | text[at + 3]);
        }
        for (; at < end; at++) {
            digest = mixed(digest, text[at]);
        }
        return digest;
    }

    private static long mixed(long digest, long value) {
        return Long.rotateLeft((digest ^ value) * MULTIPLIER, 29);
    }

    /** One pass over the tokens of a stretch that lie outside its bodies. */
    private final class Header {
        long digest = open.getFirst().digest;
        int[] uses = new int[8];
        int useCount;
        int[] fields = new int[1];
        int fieldCount;
        int lastName;

        /** The offset of its first token. */
        int start;

        /** Not a token, if that was a body. */
        TerminalToken last = TokenNameEOF;

        boolean isImport;
        boolean isOnDemand;
        boolean isStatic;
        boolean isInterface;
        boolean isEnum;

        private int brackets;
        private int angles;
        private boolean isInValue;
        private boolean hasThrows;

        /** The name that a comma, a semicolon or an equals sign would now show to be a field's, or 0. */
        private int declarator;

        Header(Outline.Stretch stretch, int[] braces) {
            scanner.resetTo(stretch.start(), stretch.end() - 1);
            for (TerminalToken token = Tokens.next(scanner); token != TokenNameEOF; token = Tokens.next(scanner)) {
                start = last == TokenNameEOF ? scanner.startPosition : start;
                last = token;
                int body = token == TokenNameLBRACE ? Arrays.binarySearch(braces, scanner.currentPosition) : -1;
                // The outline takes the braces in an annotation for a body too. Those in a value make no constant.
                if (body >= 0 && body % 2 == 0 && (isInValue || (brackets == 0 && braces[body + 1] == stretch.end()))) {
                    last = TerminalToken.TokenNameNotAToken;
                    mix('{');
                    if (braces[body + 1] >= stretch.end()) {
                        return;
                    }
                    scanner.resetTo(braces[body + 1], stretch.end() - 1);
                } else {
                    accept(token);
                }
            }
        }

        private void mix(long value) {
            digest = mixed(digest, value);
        }

        private void accept(TerminalToken token) {
            char[] source = scanner.source;
            int end = scanner.currentPosition;
            for (int at = scanner.startPosition; at < end; at++) {
                mix(source[at]);
            }
            mix(-1);
            switch (token) {
                case TokenNameimport -> isImport = true;
                case TokenNameMULTIPLY -> isOnDemand = true;
                case TokenNamestatic -> isStatic = true;
                case TokenNameinterface -> isInterface = true;
                case TokenNameenum -> isEnum = true;
                case TokenNamethrows -> hasThrows = true;
                case TokenNameLPAREN -> nest(1, 0);
                case TokenNameRPAREN -> nest(-1, 0);
                case TokenNameLESS -> nest(0, 1);
                case TokenNameGREATER -> nest(0, -1);
                case TokenNameRIGHT_SHIFT -> nest(0, -2);
                case TokenNameUNSIGNED_RIGHT_SHIFT -> nest(0, -3);
                case TokenNameEQUAL, TokenNameCOMMA, TokenNameSEMICOLON -> separate(token);
                case TokenNameIdentifier,
                        TokenNameUNDERSCORE,
                        TokenNameRestrictedIdentifierrecord,
                        TokenNameRestrictedIdentifiersealed,
                        TokenNameRestrictedIdentifierpermits,
                        TokenNameRestrictedIdentifierWhen,
                        TokenNameRestrictedIdentifierYield -> name(scanner.getCurrentTokenString());
                default -> {}
            }
        }

        private void nest(int moreBrackets, int moreAngles) {
            brackets += moreBrackets;
            angles = isInValue || brackets > 0 ? angles : Math.max(0, angles + moreAngles);
            declarator = 0;
        }

        private void separate(TerminalToken token) {
            if (brackets > 0 || (angles > 0 && token == TerminalToken.TokenNameCOMMA)) {
                return;
            }
            if (declarator != 0 && !hasThrows) {
                fields = fieldCount < fields.length ? fields : Arrays.copyOf(fields, fieldCount * 2);
                fields[fieldCount++] = declarator;
            }
            declarator = 0;
            angles = 0;
            isInValue = token == TerminalToken.TokenNameEQUAL;
        }

        private void name(String name) {
            lastName = NameSet.hash(name);
            hasLombok |= name.equals("lombok");
            isOnDemand |= name.equals("module") || name.equals("lombok");
            declarator = isInValue || brackets > 0 ? 0 : lastName;
            uses = useCount < uses.length ? uses : Arrays.copyOf(uses, useCount * 2);
            uses[useCount++] = lastName;
            Long imported = isImport ? null : imports.get(lastName);
            if (imported != null) {
                mix(imported);
            }
        }
    }
}
