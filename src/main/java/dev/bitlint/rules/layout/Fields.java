package dev.bitlint.rules.layout;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.provenance.Piece;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.analysis.shifts.Shifts;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** What joins and splits both ask and say of their fields. */
final class Fields {
    private Fields() {}

    /** Whether the ones of a mask are neighbours. */
    static boolean isRun(long mask) {
        return mask != 0 && (mask + Long.lowestOneBit(mask) & mask) == 0;
    }

    /** All positions from the lowest one of a mask to its highest. */
    static long span(long mask) {
        return Value.allBits(Value.bitLength(mask)) & -Long.lowestOneBit(mask);
    }

    /** Fields of one size in such numbers are broken-shift-ladder's. */
    static boolean isLadder(List<Piece> pieces) {
        int size = pieces.get(0).size();
        return pieces.size() >= (size == Byte.SIZE ? 3 : 4) && pieces.stream().allMatch(piece -> piece.size() == size);
    }

    /** As "bit 3" or "bits 4 to 7". */
    static String bits(long run) {
        int lowest = Long.numberOfTrailingZeros(run);
        return Long.bitCount(run) == 1 ? "bit " + lowest : "bits " + lowest + " to " + (Value.bitLength(run) - 1);
    }

    /** A field that a helper makes goes by the call. */
    static String label(Piece piece) {
        Term field = piece.term().uncast();
        return quote(field.seenFrom(piece.term().expression().routine()).orElse(field.expression()));
    }

    /** Adds the witness and the repair, if the piece's one shift is all that puts it at {@code actual} and not at {@code meant}. */
    static void mendDistance(Check check, Draft draft, Piece piece, int actual, int meant) {
        for (Term move : Provenance.byTypes().moves(piece.term())) {
            if (move.expression() instanceof Expr.Binary shift
                    && shift.operator().isShift()
                    && move.right().isConstant(actual)
                    && check.flow().term(shift).equals(move)
                    && move.seenFrom(piece.term().expression().routine())
                            .filter(shift::is)
                            .isPresent()) {
                Optional<Witness> witness = Witnesses.ofBits(
                        check.flow(),
                        shift,
                        sample -> Shifts.apply(shift.operator(), shift.type(), sample.of(shift.left()), meant));
                draft.witness(witness);
                if (witness.isPresent() && meant > 0 && shift.right().written() instanceof Expr.Literal distance) {
                    draft.repair(rewrite -> rewrite.replace(distance, Code.likeLiteral(distance, meant)));
                }
                return;
            }
        }
    }
}
