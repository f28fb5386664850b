package dev.bitlint.source;

import static org.eclipse.jdt.internal.compiler.parser.TerminalToken.*;

import dev.bitlint.source.sieve.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jdt.internal.compiler.parser.Scanner;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/** Which members of a file hold which names, told from their tokens alone. */
public final class NameIndex {
    private final Map<String, List<Member>> mentioning = new HashMap<>();
    private final Map<String, List<Member>> assigning = new HashMap<>();
    private final Map<String, List<Member>> declaring = new HashMap<>();
    private final Set<String> referenced = new HashSet<>();

    private final Set<String> strings = new HashSet<>();

    NameIndex(Scanner scanner, List<Member> members) {
        for (Member member : members) {
            member.impliedTypeNames().forEach(name -> add(mentioning, name, member));
            for (String name : member.impliedAssignments()) {
                add(mentioning, name, member);
                add(assigning, name, member);
            }
            scanner.resetTo(member.offset(), member.end() - 1);
            read(scanner, member);
        }
    }

    public List<Member> mentioning(String name) {
        return mentioning.getOrDefault(name, List.of());
    }

    public List<Member> assigning(String name) {
        return assigning.getOrDefault(name, List.of());
    }

    /** At least the members that declare a method of this name in a local or an anonymous class. */
    public List<Member> declaring(String name) {
        return declaring.getOrDefault(name, List.of());
    }

    /** Whether a string literal is just this name. */
    boolean isInString(String name) {
        return strings.contains('"' + name + '"');
    }

    /** Whether a method reference may reach the member. */
    public boolean hasReferenceTo(Member member) {
        return member.isConstructor()
                ? referenced.contains(member.ownerSimpleName() + "::new") || referenced.contains("::new")
                : member.isMethod() && referenced.contains(member.name());
    }

    private void read(Scanner scanner, Member member) {
        // The name that the last tokens spell, closing brackets aside.
        String last = "";
        // How deep in brackets the operand of a prefix increment is, or -1 outside one.
        int incremented = -1;
        TerminalToken previous = TokenNameNotAToken;
        for (TerminalToken token = Tokens.next(scanner); token != TokenNameEOF; token = Tokens.next(scanner)) {
            boolean isIncrement = token == TokenNamePLUS_PLUS || token == TokenNameMINUS_MINUS;
            if (!last.isEmpty() && (isIncrement || token == TokenNameEQUAL || Tokens.isCompoundAssignment(token))) {
                add(assigning, last, member);
            }
            if (token == TokenNameIdentifier || token == TokenNameUNDERSCORE) {
                last = scanner.getCurrentTokenString();
                add(mentioning, last, member);
                if (mayEndType(previous)) {
                    add(declaring, last, member);
                }
                if (incremented >= 0) {
                    add(assigning, last, member);
                }
                if (previous == TokenNameCOLON_COLON || previous == TokenNameGREATER) {
                    referenced.add(last);
                }
            } else if (token == TokenNameStringLiteral) {
                strings.add(new String(scanner.getCurrentTokenSource()));
                last = "";
            } else if (token == TokenNamenew && previous == TokenNameCOLON_COLON) {
                referenced.add(last + "::new");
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

    private static void add(Map<String, List<Member>> index, String name, Member member) {
        List<Member> members = index.computeIfAbsent(name, unused -> new ArrayList<>(2));
        if (members.isEmpty() || !members.get(members.size() - 1).equals(member)) {
            members.add(member);
        }
    }
}
