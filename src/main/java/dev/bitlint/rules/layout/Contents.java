package dev.bitlint.rules.layout;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.provenance.Layout;
import dev.bitlint.analysis.provenance.Piece;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;

/** The positions of a word that a field's values fill, which may be fewer than its mask lets through. */
final class Contents {
    private static final int DEEPEST = 4;

    private Contents() {}

    /** All that cannot be ruled out. */
    static long possibleIn(Piece piece) {
        return (piece.source().value().possibleOnes() >> piece.from()) << piece.to();
    }

    /** Those that are traced back to a constant or to free input. */
    static long shownIn(Piece piece) {
        return (shownOnes(piece.source(), 0) >> piece.from()) << piece.to();
    }

    private static long shownOnes(Term value, int depth) {
        long ones = 0;
        for (Term source : value.sources(Reach.ROUTINE)) {
            if (source.constant().isPresent()) {
                ones |= source.constant().getAsLong();
            } else if (isFreeInput(source)) {
                ones = -1;
            } else if (depth < DEEPEST && source.type().isIntegral()) {
                for (Layout.Run run : Provenance.byTypes().layout(source).runs()) {
                    if (!run.source().equals(source)) {
                        ones |= ((shownOnes(run.source(), depth + 1) >> run.from()) & Value.allBits(run.size()))
                                << run.to();
                    }
                }
            }
        }
        return ones & value.value().possibleOnes();
    }

    /** A field, an entry of a table, and the result of arithmetic or of a method have ranges of their own. */
    private static boolean isFreeInput(Term source) {
        Expr code = source.expression();
        if (code instanceof Expr.ArrayAccess) {
            return code.type().is(Type.Kind.BYTE) && !isStatic(source.left());
        }
        return (code instanceof Expr.LocalAccess read && read.isParameter())
                || source.contract().has(Tag.DATA);
    }

    private static boolean isStatic(Term object) {
        return object.trail(Reach.ROUTINE).stream()
                .anyMatch(copy -> copy.expression() instanceof Expr.FieldAccess access
                        && access.field().has(Trait.STATIC));
    }
}
