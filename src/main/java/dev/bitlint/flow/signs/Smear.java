package dev.bitlint.flow.signs;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Copies of a sign bit that do harm.
 *
 * @param widened where the signed value is widened without a mask
 * @param damage the expression whose value they spoil
 * @param looksForgotten whether it is the one field without a mask among others from the same kind of data
 */
public record Smear(Kind kind, Expr.Cast widened, Expr damage, boolean looksForgotten) {
    public enum Kind {
        /** They cover another field of a joined word. */
        OVER_FIELD,
        /** They make negative a word that is used as an index or a length. */
        MAKES_NEGATIVE,
        /** A shift brings them down into the result. */
        SHIFTED_DOWN,
        /** They are printed, or index a table that has an entry for every unsigned value. */
        TAKEN_AS_UNSIGNED,
        /** They keep the value from ever equalling an unsigned one with the same bits. */
        NEVER_EQUAL
    }

    /** Those in a statement's own expressions. */
    public static Collection<List<Smear>> byLineIn(Flow flow, Stmt statement) {
        Map<Integer, List<Smear>> byLine = new TreeMap<>();
        for (Node child : statement.children()) {
            for (Expr.Cast cast : child instanceof Expr ? child.all(Expr.Cast.class) : List.<Expr.Cast>of()) {
                Optional<Smear> smear =
                        cast.widens() && statement.is(cast.enclosing(Stmt.class).orElse(null))
                                ? of(flow, cast)
                                : Optional.empty();
                if (smear.isPresent()) {
                    byLine.computeIfAbsent(cast.line(), line -> new ArrayList<>())
                            .add(smear.get());
                }
            }
        }
        return byLine.values();
    }

    private static Optional<Smear> of(Flow flow, Expr.Cast widened) {
        Expr signed = widened.operand();
        if (signed.type().is(Type.Kind.CHAR)) {
            return Optional.empty();
        }
        return WordSmears.find(flow, widened)
                .or(() -> LoneSmears.find(flow, widened))
                .filter(found -> !UnsignedUse.isSignTested(flow, flow.copies(widened, Reach.ROUTINE)))
                .filter(found -> !(signed instanceof Expr.Binary masked
                        && IntMask.of(flow, masked).isPresent()))
                .filter(found -> SignedData.isNegativeInPractice(flow, signed));
    }

    /** The copies of a value that are compared with a constant which it could not equal with {@code signBit} set, masked or not. */
    static List<Expr> harmlessTests(Flow flow, Expr value, int signBit) {
        return flow.copies(value, Reach.ROUTINE).stream()
                .filter(use -> use.parent() instanceof Expr.Binary test
                        && test.operator().isEquality()
                        && (flow.constant(test.other(use)).orElse(-1) >>> signBit & 1) == 0)
                .toList();
    }
}
