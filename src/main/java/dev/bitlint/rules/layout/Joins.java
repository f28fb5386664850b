package dev.bitlint.rules.layout;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.rules.layout.Fields.bits;
import static dev.bitlint.rules.layout.Fields.isRun;
import static dev.bitlint.rules.layout.Fields.label;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.provenance.Drawing;
import dev.bitlint.analysis.provenance.Piece;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Checks the fields that are joined into one word: that none lands on another, and that bytes leave no hole. */
final class Joins {
    /** It takes a tag away, and says nothing of the size of the rest. */
    private static final Pattern CLEARING = and(any(), complement(any()));

    private final Provenance provenance;
    private final Check check;

    Joins(Check check) {
        this.check = check;
        provenance = Provenance.byTypes(check.flow());
    }

    void check(Term word) {

        List<Piece> pieces = new ArrayList<>(provenance.joined(word));
        pieces.sort(Comparator.comparingInt(Piece::to));
        if (pieces.size() < 2 || pieces.stream().anyMatch(piece -> piece.smear() != 0)) {
            return;
        }
        if (pieces.stream().allMatch(piece -> piece.overlap() == 0)) {
            checkHole(word, pieces);
        } else if (word.is(Operator.OR) && !checkSetter(word)) {
            checkOverlap(word, pieces);
        }
    }

    /** {@code word & ~0xF0 | (value & 0xF) << 8}. */
    private boolean checkSetter(Term word) {
        for (Term side : word.operands()) {
            List<Piece> olds = provenance.joined(side);
            List<Piece> news = provenance.joined(side.equals(word.left()) ? word.right() : word.left());
            if (olds.size() != 1 || news.size() != 1) {
                continue;
            }
            Piece old = olds.get(0);
            Piece field = news.get(0);
            int size = Math.min(old.source().type().bits(), word.type().bits());
            long cleared = ~old.positions() & Value.allBits(size);
            long set = field.positions();
            if (old.layout().runs().stream().allMatch(run -> run.from() == run.to())
                    && isRun(cleared)
                    && provenance.moves(old.term()).stream().anyMatch(move -> clearsJust(move, cleared, size))
                    && field.size() < size
                    && !old.source().isSame(field.source())
                    && (statesItsSize(field) || (field.size() > 1 && field.size() == Long.bitCount(cleared)))
                    && field.isContiguous()
                    && (field.size() == Long.bitCount(cleared) || (set & ~cleared & Contents.shownIn(field)) != 0)
                    && (set & old.positions() & Contents.possibleIn(old) & Contents.possibleIn(field)) != 0) {
                check.warning(
                                word.expression(),
                                label(old) + " clears " + bits(cleared) + ", but " + label(field) + " sets "
                                        + bits(set))
                        .drawing(
                                "the new field is mixed with what the word held there before",
                                new Drawing(cleared | set)
                                        .field("cleared", cleared)
                                        .field("set", set)
                                        .marks("set, but not cleared first", set & ~cleared)
                                        .lines())
                        .witness(Witnesses.ofBits(
                                check.flow(),
                                word.expression(),
                                sample -> (sample.of(old.source()) & ~set) | sample.of(field.term())));
                return true;
            }
        }
        return false;
    }

    /** {@code (kind & 0x7) << 4 | size & 0x1F}. Digits in another base overlap evenly, and are masked only to drop a sign. */
    private void checkOverlap(Term word, List<Piece> pieces) {
        if (goesOn(word) || Fields.isLadder(pieces)) {
            return;
        }
        for (int at = 1; at < pieces.size(); at++) {
            Piece low = pieces.get(at - 1);
            Piece high = pieces.get(at);
            long shared = low.positions() & high.positions();
            if (shared != 0
                    && low.isContiguous()
                    && high.isContiguous()
                    && low.to() < high.to()
                    && high.to() > high.from()
                    && hasMask(low)
                    && provenance.moves(low.term()).stream().noneMatch(CLEARING::matches)
                    && statesItsSize(low)
                    && isMasked(high)
                    && !isEven(pieces)
                    && !low.source().isSame(high.source())
                    && !areMixed(word, low, high)
                    && (shared & Contents.shownIn(low) & Contents.shownIn(high)) != 0) {
                check.warning(word.expression(), label(high) + " and " + label(low) + " both fill " + bits(shared))
                        .drawing(
                                "the two fields cannot be told apart again",
                                draw(pieces).marks("filled twice", shared).lines());
                return;
            }
        }
    }

    /** {@code (b[0] & 0xFF) << 16 | b[1] & 0xFF}. */
    private void checkHole(Term word, List<Piece> pieces) {
        Piece top = pieces.get(pieces.size() - 1);
        long filled = provenance.layout(word).possibleOnes();
        long hole = Fields.span(filled) & ~filled;
        // A few bits that are pushed up against a byte's top are a tag, and no part of the number.
        boolean isTagged = top.size() < Byte.SIZE && (top.to() + top.size()) % Byte.SIZE == 0;
        boolean areGroups = pieces.size() > 2 && areEvenlySpaced(pieces);
        if (!isRun(hole)
                || !(areGroups || (!isTagged && pieces.stream().anyMatch(piece -> piece.size() == Byte.SIZE)))
                || (filled & 1) == 0
                || Fields.isLadder(pieces)
                || !pieces.stream().allMatch(piece -> isByteBeside(piece.source(), top.source()))
                || !(pieces.stream().allMatch(piece -> piece.from() == 0) || lacksItsLowBits(top, hole))
                || goesOn(word)) {
            return;
        }
        Expr place = top.from() == 0
                ? word.expression()
                : provenance.moves(top.term()).stream()
                        .filter(move -> move.is(Operator.AND))
                        .flatMap(move -> move.seenFrom(word.expression().routine()).stream())
                        .findFirst()
                        .orElse(word.expression());
        Draft draft = check.warning(place, "the joined bytes leave " + bits(hole) + " empty")
                .drawing(
                        "bytes that make up one number lie side by side",
                        draw(pieces).marks("always 0", hole).lines());
        if (pieces.size() == 2 && pieces.get(0).size() == Byte.SIZE && top.from() == 0) {
            Fields.mendDistance(check, draft, top, top.to(), Byte.SIZE);
        }
    }

    /** Whether the bits that its mask leaves out below it are the ones that would fill the hole. */
    private static boolean lacksItsLowBits(Piece piece, long hole) {
        return piece.to() > piece.from() && hole == Value.allBits(piece.from()) << (piece.to() - piece.from());
    }

    /** Whether more may be joined to it later. */
    static boolean goesOn(Term word) {
        return Provenance.goesOnInElement(word)
                || word.uses(Reach.ROUTINE).stream()
                        .anyMatch(use -> (use.is(Operator.OR) || use.is(Operator.ADD) || use.is(Operator.XOR))
                                && use.other().orElseThrow().constant().isEmpty());
    }

    /** Whether they meet in a sum or an {@code ^}, which combines numbers and lays out no fields. */
    private static boolean areMixed(Term word, Piece low, Piece high) {
        return word.parts().stream()
                .anyMatch(part -> (part.is(Operator.ADD) || part.is(Operator.XOR))
                        && part.involves(low.source())
                        && part.involves(high.source()));
    }

    private static boolean isEven(List<Piece> pieces) {
        return areEvenlySpaced(pieces)
                && pieces.stream()
                        .allMatch(piece -> piece.size() == pieces.get(0).size());
    }

    private static boolean areEvenlySpaced(List<Piece> pieces) {
        int step = pieces.get(1).to() - pieces.get(0).to();
        return IntStream.range(1, pieces.size())
                .allMatch(at -> pieces.get(at).to() - pieces.get(at - 1).to() == step);
    }

    /** Whether a mask cuts it to a size of its own, and does not merely drop a sign. */
    private boolean statesItsSize(Piece piece) {
        return isMasked(piece)
                && piece.from() + piece.size() < piece.source().type().bits();
    }

    /** The end of the word cuts off a small top field as a mask would. */
    private boolean isMasked(Piece piece) {
        return piece.to() + piece.size() < piece.layout().size() ? hasMask(piece) : piece.size() <= Byte.SIZE;
    }

    private boolean hasMask(Piece piece) {
        return provenance.moves(piece.term()).stream()
                .takeWhile(move -> !move.isSame(piece.source()))
                .anyMatch(move -> move.is(Operator.AND));
    }

    /** Whether a mask makes this hole and keeps the rest. One that cuts off the upper half only gives it a width. */
    private static boolean clearsJust(Term move, long cleared, int size) {
        return move.is(Operator.AND)
                && (Long.bitCount(cleared) < size / 2 || cleared == Value.allBits(size / 2))
                && move.operands().stream()
                        .flatMapToLong(mask -> mask.constant().stream())
                        .anyMatch(mask -> (~mask & Value.allBits(size)) == cleared);
    }

    /** Whether both are bytes of one array, buffer or stream. */
    static boolean isByteBeside(Term source, Term other) {
        Optional<Term> storage = storageOf(source);
        return storage.isPresent()
                && storageOf(other).filter(storage.get()::isAlike).isPresent();
    }

    private static Optional<Term> storageOf(Term source) {
        if (source.as(Expr.ArrayAccess.class).isPresent()) {
            return source.type().is(Type.Kind.BYTE) ? Optional.of(source.left()) : Optional.empty();
        }
        return source.contract()
                .accessor()
                .filter(access -> access.width() == 1)
                .flatMap(access -> source.target());
    }

    private static Drawing draw(List<Piece> pieces) {
        Drawing drawing =
                new Drawing(pieces.stream().mapToLong(Piece::positions).reduce(0, (a, b) -> a | b));
        for (int at = pieces.size() - 1; at >= 0; at--) {
            drawing.field(label(pieces.get(at)), pieces.get(at).positions());
        }
        return drawing;
    }
}
