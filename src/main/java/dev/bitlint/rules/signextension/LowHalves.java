package dev.bitlint.rules.signextension;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.provenance.Piece;
import dev.bitlint.analysis.sign.NarrowValues;
import dev.bitlint.analysis.sign.Negativity;
import dev.bitlint.analysis.sign.SignChecks;
import dev.bitlint.ir.Expr;
import dev.bitlint.knowledge.Role;
import dev.bitlint.value.Value;
import java.util.stream.Stream;

/** Tells the ints that are expected to use their top bit as the low half of a long. */
final class LowHalves {
    private LowHalves() {}

    /** Most ints are never negative. So the code must show a full word, or that this is half of one, or of a point. */
    static boolean mayBeNegative(Term signed, Stream<Piece> above) {
        if (NarrowValues.isLookedUp(signed) || SignChecks.isMagnitude(signed.sources(Reach.PROGRAM))) {
            return false;
        }
        // What was cut from such a word before is only as signed as what was put into it.
        return Negativity.of(signed)
                        .filter(reason -> reason.isFullWord()
                                && (!(reason.is(Negativity.Kind.NARROWED) || reason.is(Negativity.Kind.PIECE))
                                        || reason.source().equals(signed.unwidened())))
                        .isPresent()
                || signed.value().max() < 0
                || mentions(signed, Role.HALF)
                || above.anyMatch(high -> haveOneOrigin(signed, high.source())
                        || and(any(), constant(Value.allBits(Integer.SIZE)))
                                .firstOf(high.term().parts())
                                .isPresent()
                        || (mentions(signed, Role.COORDINATE) && mentions(high.source(), Role.COORDINATE)));
    }

    private static boolean mentions(Term value, Role role) {
        return value.trail(Reach.ROUTINE).stream().anyMatch(copy -> role.isMentionedBy(copy.expression()));
    }

    /** Both are elements of one array, or results of one method. */
    private static boolean haveOneOrigin(Term first, Term second) {
        if (first.as(Expr.ArrayAccess.class).isPresent()) {
            return second.as(Expr.ArrayAccess.class).isPresent() && first.left().isAlike(second.left());
        }
        return first.trail(Reach.ROUTINE).stream()
                .anyMatch(copy -> copy.expression() instanceof Expr.Call call
                        && second.trail(Reach.ROUTINE).stream()
                                .anyMatch(twin -> twin.expression() instanceof Expr.Call other
                                        && call.method()
                                                .descriptor()
                                                .equals(other.method().descriptor())));
    }
}
