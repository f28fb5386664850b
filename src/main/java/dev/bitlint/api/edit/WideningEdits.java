package dev.bitlint.api.edit;

import dev.bitlint.analysis.eval.Folding;
import dev.bitlint.flow.signs.Widening;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import java.util.Optional;
import java.util.stream.Stream;

/** Edits that change how an int becomes a long, or a byte an int. */
public final class WideningEdits {
    private WideningEdits() {}

    /** Makes an int operand a long: by a suffix on a literal where that keeps the value, and otherwise by a cast. */
    public static Rewrite widen(Rewrite rewrite, Expr operand) {
        Expr written = operand.written();
        Expr last = written instanceof Expr.Binary mask && mask.is(Operator.AND)
                ? mask.right().written()
                : written;
        if (last instanceof Expr.Literal literal
                && literal.type().is(Type.Kind.INT)
                && literal.value() instanceof Long number
                && (number >= 0 || literal.text().startsWith("-"))) {
            return rewrite.insert(literal.site().end(), "L");
        }
        return rewrite.insert(written.site().outerStart(), "(long) ");
    }

    /** Makes a widening fill with zeros instead of the sign. */
    public static Rewrite zeroExtend(Rewrite rewrite, Expr.Cast widened) {
        Expr signed = widened.operand();
        boolean toLong = widened.type().is(Type.Kind.LONG)
                || (widened.parent() instanceof Expr.Binary shift
                        && shift.is(Operator.SHIFT_LEFT)
                        && Widening.isDirect(shift));
        Code mask = Code.lowMask(signed.type().bits(), toLong);
        if (signed instanceof Expr.Conditional choice
                && Folding.of(choice.whenTrue()).isUnknown()
                        != Folding.of(choice.whenFalse()).isUnknown()) {
            Stream.of(choice.whenTrue(), choice.whenFalse())
                    .filter(branch -> Folding.of(branch).isUnknown())
                    .forEach(branch -> rewrite.replace(
                            branch, Code.of(branch).unbracketed().with(Operator.AND, mask)));
            return rewrite;
        }
        Code masked = Code.of(signed).unbracketed().with(Operator.AND, mask);
        if (widened.type().is(Type.Kind.SHORT)) {
            return rewrite.replace(widened, masked.castTo("short"));
        }
        if (widened.parent() instanceof Expr.Binary operation
                && operation.left().is(widened)) {
            Optional<Expr.Assign> compound = Assignments.compoundOf(operation);
            if (compound.isPresent()
                    && !(signed.all(Expr.Assign.class).isEmpty()
                            && signed.all(Expr.Call.class).isEmpty())) {
                // Spelt out, the target would be evaluated twice.
                return rewrite;
            } else if (compound.isPresent()) {
                Code value = masked.with(operation.operator(), Code.of(operation.right()))
                        .castTo(signed.type().keyword());
                return rewrite.replace(compound.get(), signed.text() + " = " + value.text());
            }
        }
        // Brackets that precedence does not ask for still help beside | and ^.
        boolean besideOr =
                widened.parent() instanceof Expr.Binary join && join.operator().isBitwise() && !join.isCompound();
        return rewrite.replace(
                widened, besideOr && !widened.site().isBracketed() ? Code.atom("(" + masked.text() + ")") : masked);
    }
}
