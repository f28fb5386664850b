package dev.bitlint.api.edit;

import dev.bitlint.analysis.eval.Folding;
import dev.bitlint.analysis.sign.Widening;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;

/** The edit that makes a widening fill with zeros instead of the sign. */
public final class ZeroExtension {
    private ZeroExtension() {}

    /** Masks the operand of a widening. It makes no edit where that would evaluate something twice. */
    public static Rewrite of(Rewrite rewrite, Expr.Cast widened) {
        Expr signed = widened.operand();
        Expr.Binary user = widened.parent() instanceof Expr.Binary binary ? binary : null;
        boolean toLong = widened.type().is(Type.Kind.LONG)
                || (user != null && user.is(Operator.SHIFT_LEFT) && Widening.isAtOnce(user));
        Code mask = Code.lowMask(signed.type().bits(), toLong);
        if (signed instanceof Expr.Conditional choice
                && isConstant(choice.whenTrue()) != isConstant(choice.whenFalse())) {
            // A constant arm is negative on purpose.
            Expr arm = isConstant(choice.whenTrue()) ? choice.whenFalse() : choice.whenTrue();
            return rewrite.replace(arm, Code.of(arm).unbracketed().with(Operator.AND, mask));
        }
        Code masked = Code.of(signed).unbracketed().with(Operator.AND, mask);
        if (widened.type().is(Type.Kind.SHORT)) {
            return rewrite.replace(widened, masked.castTo("short"));
        } else if (user != null && user.isCompound() && user.left().is(widened)) {
            Code value = masked.with(user.operator(), Code.of(user.right()))
                    .castTo(signed.type().keyword());
            return signed.all(Expr.Assign.class).isEmpty()
                            && signed.all(Expr.Call.class).isEmpty()
                    ? rewrite.replace(Assignments.compoundOf(user).orElseThrow(), signed.text() + " = " + value.text())
                    : rewrite;
        }
        // Brackets that precedence does not ask for still help beside | and ^.
        boolean needsBrackets = user != null
                && user.operator().isBitwise()
                && !user.isCompound()
                && !widened.site().isBracketed();
        return rewrite.replace(
                widened,
                needsBrackets ? new Code("(" + masked.text() + ")", Operator.MULTIPLY.precedence(), false) : masked);
    }

    private static boolean isConstant(Expr expression) {
        return !Folding.of(expression).isUnknown();
    }
}
