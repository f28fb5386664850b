package dev.bitlint.rules.ladder;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Loops;
import dev.bitlint.analysis.provenance.Piece;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.analysis.shifts.Shifts;
import dev.bitlint.api.Check;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import java.util.List;
import java.util.Optional;

/** A ladder that is rolled into a loop. */
final class ByteLoop {
    private ByteLoop() {}

    static void check(Expr.Binary shift, Check check) {
        // Outside a loop, only a helper's distance can be a counter.
        if (shift.enclosingLoop().isPresent() || shift.routine().has(Trait.PRIVATE)) {
            checkCounter(shift, check);
            checkByte(check.flow().term(shift), check);
        }
    }

    /** {@code word |= (b[i] & 0xF) << 8 * i}, {@code word |= (b[i] & 0xFF) >> 8 * i}. */
    private static void checkByte(Term shift, Check check) {
        if (shift.left().constant().isPresent()
                || shift.uses(Reach.ROUTINE).stream()
                        .noneMatch(use -> use.is(Operator.OR)
                                && Mentions.updates(
                                        use.operation().orElseThrow(),
                                        use.other().orElseThrow()))) {
            return;
        }
        List<Piece> pieces = Provenance.byTypes().joined(shift.left());
        if (pieces.size() != 1
                || !pieces.get(0).source().type().is(Type.Kind.BYTE)
                || pieces.get(0).source().as(Expr.ArrayAccess.class).isEmpty()
                || Loops.in(check.flow())
                        .progressionOf(shift.right())
                        .filter(distance -> Math.abs(distance.stride()) == Byte.SIZE)
                        .isEmpty()) {
            return;
        }
        long kept = pieces.get(0).layout().possibleOnes();
        String steps = quote(shift.right().expression()) + " goes in steps of a byte, ";
        if (kept == 0xFF && !shift.is(Operator.SHIFT_LEFT)) {
            check.warning(
                    shift.expression(),
                    steps + "so a shift to the right leaves nothing of "
                            + quote(shift.left().expression()));
        } else if (kept == 0xF && shift.is(Operator.SHIFT_LEFT)) {
            check.warning(
                    shift.expression(), steps + "but " + quote(shift.left().expression()) + " fills only half of each");
        }
    }

    /** A loop that moves whole bytes by the very counter that picks them: {@code word |= (b[i] & 0xFF) << i}. */
    private static void checkCounter(Expr.Binary written, Check check) {
        Term shift = check.flow().term(written);
        Loops loops = Loops.in(check.flow());
        Term element = byteMovedBy(shift).orElse(null);
        if (element == null
                || !(element.expression() instanceof Expr.ArrayAccess access)
                || loops.progressionOf(shift.right())
                        .filter(counter -> Math.abs(counter.stride()) == 1)
                        .isEmpty()
                || !loops.formOf(element.part(access.index())).includes(loops.formOf(shift.right()))) {
            return;
        }
        Optional<Witness> witness = Witnesses.ofBits(check.flow(), written, sample -> {
            long count = sample.of(written.right());
            sample.require(count > 0 && count < written.type().width() / Byte.SIZE);
            return Shifts.apply(written.operator(), written.type(), sample.of(written.left()), count * Byte.SIZE);
        });
        if (witness.isPresent()) {
            check.warning(
                            written,
                            quote(written.right()) + " counts bytes, so " + quote(written)
                                    + " moves each byte by one bit and not by eight")
                    .witness(witness)
                    .because("the distance should be eight times the byte's place in the word");
        }
    }

    /** The unsigned byte that a shift puts into a word, or the place in which its result is stored as a byte. */
    private static Optional<Term> byteMovedBy(Term shift) {
        Provenance provenance = Provenance.byTypes();
        if (shift.is(Operator.SHIFT_LEFT)) {
            List<Piece> pieces = shift.left().constant().isEmpty()
                            && shift.uses(Reach.ROUTINE).stream().anyMatch(use -> use.is(Operator.OR))
                    ? provenance.joined(shift.left())
                    : List.of();
            return pieces.size() == 1 && pieces.get(0).layout().possibleOnes() == 0xFF
                    ? Optional.of(pieces.get(0).source())
                    : Optional.empty();
        }
        return provenance.split(shift).stream()
                .filter(piece ->
                        piece.sourceBits() == 0xFF && piece.term().type().is(Type.Kind.BYTE))
                .flatMap(piece -> piece.term().targets().stream())
                .findFirst();
    }
}
