package dev.bitlint.rules.flags;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One operand of a mask, past its copies and casts. */
record Flag(Term term) {
    private static final Pattern ONE_SHIFTED = shiftLeft(constant(1), any());
    private static final int DEEPEST = 12;

    /** The operands that {@code |} joins into a mask, and the arms of a choice between masks. */
    static List<Flag> in(Term mask) {
        List<Flag> flags = new ArrayList<>();
        gather(mask, flags, 0);
        return flags;
    }

    private static void gather(Term mask, List<Flag> flags, int depth) {
        Term term = mask.uncast();
        if (depth < DEEPEST && flags.size() < Long.SIZE && term.is(Operator.OR)) {
            gather(term.left(), flags, depth + 1);
            gather(term.right(), flags, depth + 1);
        } else if (depth < DEEPEST && term.expression() instanceof Expr.Conditional choice) {
            gather(term.part(choice.whenTrue()), flags, depth + 1);
            gather(term.part(choice.whenFalse()), flags, depth + 1);
        } else {
            flags.add(new Flag(term));
        }
    }

    Expr expression() {
        return term.expression();
    }

    /** Its bits without a sign fill, or 0 if it varies. */
    long bits() {
        return term.constant().orElse(0) & Value.allBits(term.type().bits());
    }

    boolean isOneBit() {
        return term.type().isIntegral() && Long.bitCount(bits()) == 1;
    }

    /** {@code 1 << n}, for any n. */
    Optional<Flag> position() {
        return ONE_SHIFTED.matches(term) ? Optional.of(new Flag(term.right().uncast())) : Optional.empty();
    }

    /** The constant that names it. */
    Optional<Field> field() {
        return expression() instanceof Expr.FieldAccess access && access.field().constant() instanceof Long
                ? Optional.of(access.field())
                : Optional.empty();
    }

    Optional<Local> parameter() {
        return expression() instanceof Expr.LocalAccess access
                        && access.isParameter()
                        && access.local().isNeverAssigned()
                ? Optional.of(access.local())
                : Optional.empty();
    }

    /** The one bit that its decimal digits spell in hex, as 20 spells 0x20, or else 0. */
    long bitInHex() {
        long digit = term.constant().orElse(0);
        int zeros = 0;
        for (; digit >= 10 && digit % 10 == 0; digit /= 10) {
            zeros++;
        }
        return zeros > 0 && 4 * zeros < term.type().bits() && digit < 10 && Long.bitCount(digit) == 1
                ? digit << (4 * zeros)
                : 0;
    }

    /** What its constant is declared as, if that is in source, or else itself. */
    Term declared() {
        return field().isPresent() ? term.definition(Reach.PROGRAM).uncast() : term;
    }
}
