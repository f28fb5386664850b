package dev.bitlint.rules.ladder;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.provenance.Piece;
import dev.bitlint.ir.Expr;
import java.util.Optional;

/**
 * One step of a ladder: a field that is put into a word or taken out of one.
 *
 * @param shift the operation that moves it, if it has one of its own
 * @param size how many bits the field has, or 0 if nothing tells
 * @param place the element or the call that the field comes from or goes to, or whatever else does
 */
record Rung(Piece piece, Optional<Term> shift, long distance, int size, Term place) {
    /** What to quote for it. */
    Term step() {
        return shift.orElseGet(piece::term);
    }

    /** The index of an element, or the position that a method such as {@code ByteBuffer.get} is given. */
    Optional<Term> index() {
        if (place.expression() instanceof Expr.ArrayAccess element) {
            return Optional.of(place.part(element.index()));
        }
        return place.contract()
                .accessor()
                .filter(accessor -> accessor.offsetPosition() >= 0)
                .map(accessor -> place.operands().get(accessor.offsetPosition()));
    }

    /** Whether two rungs use one array, or one method of one object. */
    boolean sharesPlaceWith(Rung other) {
        Expr second = other.place.expression();
        if (place.expression() instanceof Expr.ArrayAccess a && second instanceof Expr.ArrayAccess b) {
            return place.part(a.array()).isAlike(other.place.part(b.array()));
        } else if (place.expression() instanceof Expr.Call a && second instanceof Expr.Call b) {
            Optional<Term> mine = objectOf(place.part(a));
            Optional<Term> theirs = objectOf(other.place.part(b));
            return a.name().equals(b.name())
                    && (mine.isPresent() ? theirs.filter(mine.get()::isAlike).isPresent() : theirs.isEmpty());
        }
        return second instanceof Expr.NewArray && second.is(place.expression());
    }

    /** Past the calls of a chain such as {@code out.put(a).put(b)}. */
    private static Optional<Term> objectOf(Term call) {
        Term object = call;
        while (object.expression() instanceof Expr.Call link && link.target() != null) {
            object = object.part(link.target());
        }
        return object.equals(call) ? Optional.empty() : Optional.of(object);
    }
}
