package dev.bitlint.source;

import static org.eclipse.jdt.internal.compiler.parser.TerminalToken.*;

import dev.bitlint.source.files.SourceFile;
import dev.bitlint.source.sieve.Dialect;
import dev.bitlint.source.sieve.Input;
import dev.bitlint.source.sieve.Outline;
import dev.bitlint.source.sieve.QuickScanner;
import dev.bitlint.source.sieve.Tokens;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import org.eclipse.jdt.internal.compiler.parser.Scanner;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/** Which members of a file hold which names, told from their tokens alone. */
public final class NameIndex {
    /** The ways in which code can hold a name. */
    public enum Way {
        MENTIONED,
        ASSIGNED,
        DECLARED,
        REFERENCED,
        QUOTED,
        /** Not of a member, but of the file as a whole. */
        ANYWHERE;

        /** Two searches may have one number. */
        public int numberOf(int nameHash) {
            return nameHash * 31 + name().hashCode();
        }
    }

    private final SourceUnit unit;
    private final Map<Way, Map<String, List<Member>>> holders = new EnumMap<>(Way.class);

    NameIndex(SourceUnit unit, Scanner scanner, List<Member> members) {
        this.unit = unit;
        for (Way way : Way.values()) {
            holders.put(way, new HashMap<>());
        }
        for (Member member : members) {
            member.impliedTypeNames().forEach(name -> add(Way.MENTIONED, name, member));
            for (String name : member.impliedAssignments()) {
                add(Way.MENTIONED, name, member);
                add(Way.ASSIGNED, name, member);
            }
            scanner.resetTo(member.offset(), member.end() - 1);
            read(scanner, (way, name) -> add(way, name, member));
        }
    }

    /** Tells of the names in some stretches of a file, as its index would have them. */
    public static void read(SourceFile file, List<Outline.Stretch> stretches, BiConsumer<Way, String> sink) {
        Scanner scanner = new QuickScanner(Dialect.reporter(
                        Dialect.candidates(OptionalInt.of(file.outline().release()))
                                .get(0))
                .options);
        scanner.setSource(new Input("", file::outlinedText, file.outline().respellings()).getContents());
        for (Outline.Stretch stretch : stretches) {
            scanner.resetTo(stretch.start(), stretch.end() - 1);
            read(scanner, sink);
        }
    }

    public List<Member> mentioning(String name) {
        return search(Way.MENTIONED, name);
    }

    public List<Member> assigning(String name) {
        return search(Way.ASSIGNED, name);
    }

    /** At least the members that declare a method of this name in a local or an anonymous class. */
    public List<Member> declaring(String name) {
        return search(Way.DECLARED, name);
    }

    /** Whether a string literal is just this name. */
    boolean isInString(String name) {
        return holds(Way.QUOTED, '"' + name + '"');
    }

    /** Whether a method reference may reach the member. */
    public boolean hasReferenceTo(Member member) {
        return member.isConstructor()
                ? holds(Way.REFERENCED, member.ownerSimpleName() + "::new") || holds(Way.REFERENCED, "::new")
                : member.isMethod() && holds(Way.REFERENCED, member.name());
    }

    private boolean holds(Way way, String name) {
        return !search(way, name).isEmpty();
    }

    private List<Member> search(Way way, String name) {
        List<Member> found = Objects.requireNonNull(holders.get(way)).getOrDefault(name, List.of());
        if (!unit.noteRead().isWhole) {
            unit.noteSearch(way, name);
            found.forEach(Member::noteRead);
        }
        return found;
    }

    private static void read(Scanner scanner, BiConsumer<Way, String> sink) {
        // The name that the last tokens spell, closing brackets aside.
        String last = "";
        // How deep in brackets the operand of a prefix increment is, or -1 outside one.
        int incremented = -1;
        TerminalToken previous = TokenNameNotAToken;
        for (TerminalToken token = Tokens.next(scanner); token != TokenNameEOF; token = Tokens.next(scanner)) {
            boolean isIncrement = token == TokenNamePLUS_PLUS || token == TokenNameMINUS_MINUS;
            if (!last.isEmpty() && (isIncrement || token == TokenNameEQUAL || Tokens.isCompoundAssignment(token))) {
                sink.accept(Way.ASSIGNED, last);
            }
            if (token == TokenNameIdentifier || token == TokenNameUNDERSCORE) {
                last = scanner.getCurrentTokenString();
                sink.accept(Way.MENTIONED, last);
                if (mayEndType(previous)) {
                    sink.accept(Way.DECLARED, last);
                }
                if (incremented >= 0) {
                    sink.accept(Way.ASSIGNED, last);
                }
                if (previous == TokenNameCOLON_COLON || previous == TokenNameGREATER) {
                    sink.accept(Way.REFERENCED, last);
                }
            } else if (token == TokenNameStringLiteral) {
                sink.accept(Way.QUOTED, new String(scanner.getCurrentTokenSource()));
                last = "";
            } else if (token == TokenNamenew && previous == TokenNameCOLON_COLON) {
                sink.accept(Way.REFERENCED, last + "::new");
            } else if (token != TokenNameRPAREN && token != TokenNameCOLON_COLON) {
                last = "";
            }
            incremented = isIncrement ? Math.max(0, incremented) : depthAfter(token, incremented);
            previous = token;
        }
    }

    private static boolean mayEndType(TerminalToken token) {
        return switch (token) {
            case TokenNameIdentifier,
                    TokenNameRBRACKET,
                    TokenNameGREATER,
                    TokenNameRIGHT_SHIFT,
                    TokenNameUNSIGNED_RIGHT_SHIFT -> true;
            case TokenNamevoid, TokenNameboolean, TokenNamefloat, TokenNamedouble -> true;
            case TokenNamebyte, TokenNameshort, TokenNamechar, TokenNameint, TokenNamelong -> true;
            default -> false;
        };
    }

    private static int depthAfter(TerminalToken token, int depth) {
        return switch (token) {
            case TokenNameLPAREN, TokenNameLBRACKET -> depth < 0 ? depth : depth + 1;
            case TokenNameRPAREN, TokenNameRBRACKET -> Math.max(-1, depth - 1);
            case TokenNameIdentifier, TokenNameDOT, TokenNamethis, TokenNamesuper -> depth;
            default -> depth > 0 ? depth : -1;
        };
    }

    private void add(Way way, String name, Member member) {
        List<Member> members =
                Objects.requireNonNull(holders.get(way)).computeIfAbsent(name, unused -> new ArrayList<>(2));
        if (members.isEmpty() || !members.get(members.size() - 1).equals(member)) {
            members.add(member);
        }
    }
}
