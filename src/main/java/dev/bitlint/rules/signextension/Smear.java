package dev.bitlint.rules.signextension;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.api.edit.Code;
import dev.bitlint.api.edit.Rewrite;
import dev.bitlint.api.edit.ZeroExtension;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Type;

/**
 * Copies of a sign bit that do harm.
 *
 * @param widened where the signed value is widened without a mask
 * @param place the operand that brings them to the damage
 * @param damage the operation whose value they spoil
 * @param whole the word that the value is a field of, or else the widening again
 * @param looksForgotten whether it is a byte of an array that lacks the mask which another field has
 */
record Smear(Harm harm, Term widened, Expr place, Term damage, Term whole, boolean looksForgotten) {
    enum Harm {
        OVER_FIELD("its sign bits cover the fields above it"),
        BORROWS("a negative value takes one off the field above it"),
        MAKES_NEGATIVE("its sign makes the whole word negative"),
        SHIFTED_DOWN("`>>>` shifts its sign bits into the result"),
        TAKEN_AS_UNSIGNED("it is negative where an unsigned value was meant"),
        PASSES_MASK("its sign bits get through a mask that is wider than it"),
        OUTLIVES_TOP_BIT("it stays negative when its top bit is cleared"),
        TOP_FIELD("`>>` makes its top field negative"),

        NEVER_EQUAL("it never equals an unsigned value that has the top bit set");

        final String words;

        Harm(String words) {
            this.words = words;
        }
    }

    Expr.Cast cast() {
        return (Expr.Cast) widened.expression();
    }

    /** Adds the mask, or narrows the one that is there. */
    void repair(Rewrite rewrite) {
        if (harm == Harm.PASSES_MASK && cast().parent() instanceof Expr.Binary masked) {
            rewrite.replace(
                    masked.other(cast()),
                    Code.lowMask(cast().operand().type().bits(), masked.type().is(Type.Kind.LONG)));
        } else {
            ZeroExtension.of(rewrite, cast());
        }
    }

    /** Whether a use only compares with a constant that lacks the given sign bit, which a mask would not change. */
    static boolean isHarmlessTest(Use use, int signBit) {
        return use.comparison()
                .filter(test ->
                        test.operator().isEquality() && (test.right().constant().orElse(-1) >>> signBit & 1) == 0)
                .isPresent();
    }
}
