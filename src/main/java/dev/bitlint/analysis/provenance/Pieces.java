package dev.bitlint.analysis.provenance;

import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Reads joins and splits off the table. */
final class Pieces {
    private static final int MOST_STEPS = 2 * Provenance.DEEPEST;

    private final Provenance provenance;
    private int steps;

    private Pieces(Provenance provenance) {
        this.provenance = provenance;
    }

    static boolean isJoin(Expr.Binary binary) {
        return binary.is(Operator.OR) || binary.is(Operator.XOR) || binary.is(Operator.ADD);
    }

    static List<Piece> joined(Provenance provenance, Term word) {
        Operator outermost = word.uncast().expression() instanceof Expr.Binary join ? join.operator() : null;
        Pieces search = new Pieces(provenance);
        List<Piece> pieces = search.flatten(word, outermost);
        // So long a chain mixes its bits, and has no fields.
        return withOverlaps(
                search.steps > MOST_STEPS ? List.of(new Piece(word, provenance.layout(word), 0)) : pieces,
                piece -> piece.layout().possibleOnes());
    }

    /** An inner join that mixes all its bits, such as {@code i + 1}, stays whole, unless it goes on with the same operator. */
    private List<Piece> flatten(Term term, @Nullable Operator around) {
        Term definition = term.definition();
        List<Piece> pieces = new ArrayList<>();
        if (++steps <= MOST_STEPS
                && definition.type().isIntegral()
                && definition.constant().isEmpty()) {
            Move move = provenance.moveOf(definition);
            if (move != null) {
                List<Piece> inner =
                        flatten(move.operand(), definition.expression() instanceof Expr.Cast ? around : null);
                if (inner.size() > 1 && steps <= MOST_STEPS) {
                    inner.forEach(piece -> pieces.add(new Piece(piece.term(), move.apply(piece.layout()), 0)));
                }
            } else if (definition.expression() instanceof Expr.Binary join
                    && isJoin(join)
                    && join.left().type().isIntegral()
                    && join.right().type().isIntegral()
                    && (join.operator() == around || !provenance.isSource(definition))) {
                pieces.addAll(flatten(definition.part(join.left()), join.operator()));
                pieces.addAll(flatten(definition.part(join.right()), join.operator()));
            }
        }
        return pieces.isEmpty() ? List.of(new Piece(term, provenance.layout(term), 0)) : pieces;
    }

    static List<Piece> split(Provenance provenance, Term source) {
        Term whole = source.unwidened();
        List<Use> pending = new ArrayList<>(Mentions.usesOf(source));
        Set<Term> seen = new HashSet<>();
        List<Piece> pieces = new ArrayList<>();
        for (int at = 0; at < pending.size() && at < MOST_STEPS; at++) {
            Use use = pending.get(at);
            Term operand = integerUnder(use.operand());
            Layout layout = seen.add(operand) && operand.type().isIntegral() ? provenance.layout(operand) : null;
            if (layout != null && layout.taken(whole) != 0) {
                Term operation = use.operation().orElse(null);
                Move move = operation == null ? null : provenance.moveOf(operation);
                if (operation != null && move != null && move.operand().equals(operand)) {
                    pending.addAll(operation.uses(Reach.ROUTINE));
                } else {
                    pieces.add(new Piece(operand, layout.masked(bitsKeptBy(use)), 0));
                }
            }
        }
        pieces.sort(Comparator.comparingInt(piece -> piece.term()
                .seenFrom(source.expression().routine())
                .map(place -> place.site().index())
                .orElse(Integer.MAX_VALUE)));
        return withOverlaps(pieces, Piece::sourceBits);
    }

    /** A field may be used as a floating-point number. */
    private static Term integerUnder(Term used) {
        return used.expression() instanceof Expr.Cast cast && cast.type().isFloating()
                ? used.part(cast.operand())
                : used;
    }

    private static long bitsKeptBy(Use use) {
        return use.position().isEmpty()
                ? -1
                : use.operation()
                        .orElseThrow()
                        .contract()
                        .usedBits(use.position().getAsInt());
    }

    private static List<Piece> withOverlaps(List<Piece> all, ToLongFunction<Piece> bitsOf) {
        List<Piece> pieces = new ArrayList<>(all.size());
        long once = 0;
        long twice = 0;
        for (Piece piece : all) {
            if (piece.layout().copies() != 0) {
                long bits = bitsOf.applyAsLong(piece);
                twice |= once & bits;
                once |= bits;
                pieces.add(piece);
            }
        }
        for (int at = 0; twice != 0 && at < pieces.size(); at++) {
            Piece piece = pieces.get(at);
            pieces.set(at, new Piece(piece.term(), piece.layout(), bitsOf.applyAsLong(piece) & twice));
        }
        return List.copyOf(pieces);
    }
}
