package dev.bitlint.rules.flags;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.analysis.pattern.Patterns.uncast;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.analysis.pattern.Patterns.xor;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import java.util.List;

/** The part of {@link FlagMisuse} that finds other ways to miss {@code word & ~FLAG} than leaving out the {@code ~}. */
final class Clearings {
    private static final Pattern NEITHER = or(complement(constant("first")), complement(constant("second")))
            .when(found -> (found.number("first") & found.number("second")) == 0
                    && found.number("first") != 0
                    && found.number("second") != 0);

    private Clearings() {}

    static void checkOr(Term or, Check check) {
        Expr code = or.expression();
        Pattern bit = uncast(any("flag").where(mask -> {
            Flag flag = new Flag(mask.uncast());
            return flag.position().isPresent() || (flag.isOneBit() && flag.bits() != 1);
        }));
        if (NEITHER.matches(or)) {
            check.warning(code, quote(code) + " has every bit set, so it clears neither flag; `~(A | B)` clears both");
        }
        or(varying("word"), uncast(complement(bit)))
                .match(or)
                .filter(found -> Mentions.updates(or, found.get("word")))
                .ifPresent(found -> report(
                                or,
                                found,
                                "sets every flag but " + quote(found.get("flag").expression()),
                                check)
                        .repair(rewrite -> rewrite.replaceOperator((Expr.Binary) code, Operator.AND)));
    }

    /** {@code if (on) word |= FLAG; else word ^= FLAG;} with no look at whether the flag is set. */
    static void checkOtherBranch(FlagUse set, Check check) {
        Term or = set.operation();
        List<Guard> guards = set.isAlone() && Mentions.updates(or, set.operand())
                ? check.flow().guardsAt(or.expression())
                : List.of();
        if (guards.size() != 1
                || !guards.get(0)
                        .test()
                        .as(Expr.LocalAccess.class)
                        .filter(Expr.LocalAccess::isParameter)
                        .isPresent()) {
            return;
        }
        Pattern word = any("word").where(set.operand()::isAlike);
        Pattern flag = any("flag").where(set.mask()::isAlike);
        for (Term other : or.neighbours()) {
            xor(word, flag)
                    .or(subtract(word, flag))
                    .match(other)
                    .filter(found -> Mentions.updates(other, found.get("word"))
                            && other.expression()
                                    .routine()
                                    .equals(or.expression().routine())
                            && isOpposite(guards.get(0), other, check))
                    .ifPresent(found -> report(
                                    other,
                                    found,
                                    "clears " + quote(set.mask().expression())
                                            + " only if it is set, and otherwise sets it",
                                    check)
                            .because("the other branch sets it", set.place()));
        }
    }

    private static boolean isOpposite(Guard guard, Term operation, Check check) {
        List<Guard> others = check.flow().guardsAt(operation.expression());
        return others.size() == 1
                && others.get(0).holds() != guard.holds()
                && others.get(0).test().isSame(guard.test());
    }

    private static Draft report(Term operation, Match found, String effect, Check check) {
        Expr code = operation.expression();
        return check.warning(code, quote(code) + " " + effect + "; a flag is cleared with `& ~`")
                .witness(Witnesses.ofBits(
                        check.flow(), code, sample -> sample.of(found.get("word")) & ~sample.of(found.get("flag"))));
    }

    /** {@code bits.setBit(n);} on a {@code BigInteger}, which never changes. */
    static void checkResult(Expr.Call call, Check check) {
        if (call.parent() instanceof Stmt.Evaluate
                && call.method().owner().is("java.math.BigInteger")
                && call.enclosing(Stmt.Try.class).isEmpty()
                && !call.isInClosure()) {
            check.warning(call, quote(call) + " changes nothing: it returns a new number, which is thrown away");
        }
    }
}
