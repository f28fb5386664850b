package dev.bitlint.rules.flags;

import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Stmt;
import dev.bitlint.knowledge.Tag;

/** The part of {@link FlagMisuse} that finds attempts to clear a flag which change nothing. */
final class Clearings {
    private static final Pattern NEITHER = or(complement(constant("first")), complement(constant("second")))
            .when(found -> (found.number("first") & found.number("second")) == 0
                    && found.number("first") != 0
                    && found.number("second") != 0);

    private Clearings() {}

    static void checkOr(Term or, Check check) {
        Expr code = or.expression();
        if (NEITHER.matches(or)) {
            check.warning(code, quote(code) + " has every bit set, so it clears neither flag; `~(A | B)` clears both");
        }
    }

    /** {@code bits.setBit(n);} on a {@code BigInteger}, which never changes. */
    static void checkResult(Expr.Call call, Check check) {
        if (call.parent() instanceof Stmt.Evaluate
                && check.flow().contract(call).has(Tag.COPY)
                && call.enclosing(Stmt.Try.class).isEmpty()
                && !call.isInClosure()) {
            check.warning(call, quote(call) + " changes nothing: it returns a new number, which is thrown away");
        }
    }
}
