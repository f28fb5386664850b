package dev.bitlint.rules.impossible;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Expr;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;

/** What is known of a value from how it was made. No guard has a say, so an earlier branch decides nothing. */
final class KnownBits {

    private KnownBits() {}

    static Value of(Term term) {
        Term origin = term.unwidened();
        if (!origin.type().isIntegral()) {
            return Datum.anyOf(term.type());
        }
        Value value = isOperation(origin) || origin.constant().isPresent()
                ? Provenance.byContracts().layout(origin).value()
                : Provenance.documentedRange(origin);
        return value.resize(term.type().width());
    }

    static boolean isBitOperation(Term origin) {
        return origin.expression() instanceof Expr.Binary operation
                && (operation.operator().isBitwise() || operation.operator().isShift());
    }

    private static boolean isOperation(Term origin) {
        return isBitOperation(origin) || origin.expression() instanceof Expr.Cast;
    }

    /** Whether it is the result of a read that gives -1 at the end of its stream. */
    static boolean mayBeEnd(Term value) {
        return value.contract().has(Tag.DATA) && value.unwidened().localValue().min() == -1;
    }

    /** Whether a named constant of zero takes part: a setting that another edition may change. */
    static boolean hasZeroSetting(Term value) {
        return value.parts().stream()
                .filter(part -> isBitOperation(part.unwidened()))
                .flatMap(operation -> operation.operands().stream())
                .anyMatch(operand -> operand.as(Expr.FieldAccess.class).isPresent() && operand.isConstant(0));
    }

    /** Whether the routine computes it for one use alone, and not as a quantity that it also checks or splits. */
    static boolean hasOneUse(Term value) {
        return Mentions.usesOf(value).size() <= 1;
    }

    /** What a helper computes for all its callers is not made for the use that one of them has for it. */
    static boolean servesOtherCalls(Term value, Check check) {
        return !check.flow().term(value.expression()).equals(value);
    }
}
