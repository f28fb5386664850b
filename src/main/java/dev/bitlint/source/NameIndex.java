package dev.bitlint.source;

import static org.eclipse.jdt.internal.compiler.parser.TerminalToken.*;

import dev.bitlint.source.files.SourceFile;
import dev.bitlint.source.sieve.Dialect;
import dev.bitlint.source.sieve.Input;
import dev.bitlint.source.sieve.Mention;
import dev.bitlint.source.sieve.Outline;
import dev.bitlint.source.sieve.QuickScanner;
import dev.bitlint.source.sieve.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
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

    /** Each search by the outline goes over all members, so past so many it is cheaper to read them all once. */
    private static final int MOST_BY_OUTLINE = 32;

    private final SourceUnit unit;
    private final Supplier<Scanner> scanner;
    private final List<Member> members;
    private final IdentityHashMap<Member, Set<Held>> namesOf = new IdentityHashMap<>();
    private final Map<Held, List<Member>> holders = new HashMap<>();

    private boolean hasAllHolders;

    private record Held(Way way, String name) {}

    NameIndex(SourceUnit unit, Supplier<Scanner> scanner, List<Member> members) {
        this.unit = unit;
        this.scanner = scanner;
        this.members = members;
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

    /** At least the members that call a method or a constructor of this name, with a number of arguments in the range. */
    public List<Member> calling(String name, int fewest, int most) {
        List<Member> found = new ArrayList<>();
        for (Member member : mentioning(name)) {
            boolean mayCall = member.impliedTypeNames().contains(name);
            for (Mention mention : member.tokens().mentions()) {
                mayCall |= mention.mayBeCalledWith(fewest, most)
                        && (mention.name().equals(name) || mention.name().equals("<init>"));
            }
            if (mayCall) {
                found.add(member);
            }
        }
        return found;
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
        List<Member> found = holdersOf(new Held(way, name));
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

    private List<Member> holdersOf(Held wanted) {
        if (!hasAllHolders && !holders.containsKey(wanted)) {
            // The outline has no strings, and no `::new`.
            boolean isReference = wanted.name().endsWith("::new");
            if (isReference && !unit.text().contains("::")) {
                return List.of();
            } else if (isReference || wanted.way() == Way.QUOTED || holders.size() >= MOST_BY_OUTLINE) {
                findAllHolders();
            } else {
                holders.put(wanted, findByOutline(wanted));
            }
        }
        return holders.getOrDefault(wanted, List.of());
    }

    private void findAllHolders() {
        holders.clear();
        for (Member member : members) {
            for (Held name : namesIn(member)) {
                holders.computeIfAbsent(name, unused -> new ArrayList<>(2)).add(member);
            }
        }
        namesOf.clear();
        hasAllHolders = true;
    }

    /** Reads only the members that the outline cannot rule out. */
    private List<Member> findByOutline(Held wanted) {
        String name = wanted.name();
        List<Member> found = new ArrayList<>(2);
        for (Member member : members) {
            boolean mayHold = mentions(member.tokens(), name)
                    || member.impliedTypeNames().contains(name)
                    || member.impliedAssignments().contains(name);
            if (mayHold && namesIn(member).contains(wanted)) {
                found.add(member);
            }
        }
        return found;
    }

    private Set<Held> namesIn(Member member) {
        return namesOf.computeIfAbsent(member, unread -> read(unread, scanner.get()));
    }

    private static boolean mentions(Outline.Stretch stretch, String name) {
        for (Mention mention : stretch.mentions()) {
            if (mention.name().equals(name)) {
                return true;
            }
        }
        return false;
    }

    private Set<Held> read(Member member, Scanner tokens) {
        Set<Held> names = new HashSet<>();
        member.impliedTypeNames().forEach(name -> names.add(new Held(Way.MENTIONED, name)));
        for (String name : member.impliedAssignments()) {
            names.add(new Held(Way.MENTIONED, name));
            names.add(new Held(Way.ASSIGNED, name));
        }
        tokens.resetTo(member.offset(), member.end() - 1);
        // A method's own header declares nothing locally.
        boolean[] isInHeader = {member.isMethod()};
        String own = member.name();
        read(tokens, (way, name) -> {
            if (isInHeader[0] && way == Way.DECLARED && name.equals(own)) {
                isInHeader[0] = false;
            } else {
                names.add(new Held(way, name));
            }
        });
        return names;
    }
}
