package dev.bitlint.analysis.loops;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Relation;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Proves that linear forms are not negative as a statement begins, from the guards before it and the arrays that exist.
 * Each fact holds of the mathematical integers: a comparison counts only once its sides are proven not to wrap.
 */
public final class Inequalities {
    private static final int MOST_FACTS = 16;
    private static final int DEEPEST = 2;

    private final Loops loops;
    private final Stmt place;
    /** None of them is negative. */
    private final List<Linear> facts = new ArrayList<>();

    /** The flow must be strict, and the loops its own. */
    public Inequalities(Flow flow, Loops loops, Stmt place) {
        this.loops = loops;
        this.place = place;
        List<Guard> guards = flow.guardsAt(place);
        for (int at = Math.min(guards.size(), MOST_FACTS / 2) - 1; at >= 0; at--) {
            if (guards.get(at).kind() != Guard.Kind.ASSERTION) {
                guards.get(at).relation().ifPresent(this::learn);
            }
        }
    }

    private void learn(Relation relation) {
        Linear left = loops.formOf(relation.left());
        Linear right = loops.formOf(relation.right());
        if (!relation.left().type().is(Type.Kind.INT) || !isExact(left) || !isExact(right)) {
            return;
        }
        Linear excess = left.minus(right);
        facts.addAll(
                switch (relation.operator()) {
                    case GREATER_OR_EQUAL -> List.of(excess);
                    case GREATER -> List.of(excess.plus(-1));
                    case LESS_OR_EQUAL -> List.of(excess.times(-1));
                    case LESS -> List.of(excess.times(-1).plus(-1));
                    case EQUAL -> List.of(excess, excess.times(-1));
                    default -> isNotNegative(excess) ? List.of(excess.plus(-1)) : List.of();
                });
    }

    /** Takes in that an array was made with this length. False if the length may have wrapped into a valid one. */
    public boolean wasAllocated(Linear length) {
        boolean isKnown = isNotNegative(length.plus(1L << 31))
                && isNotNegative(length.times(-1).plus(0xFFFF_FFFFL));
        if (isKnown) {
            facts.addAll(List.of(length, length.times(-1).plus(Integer.MAX_VALUE)));
        }
        return isKnown;
    }

    /** Takes in what the caller has proven not to be negative. */
    public void assume(Linear form) {
        facts.add(form);
    }

    /** Whether a fact rests on an atom, which has then been computed. */
    public boolean mentions(Atom atom) {
        return facts.stream().anyMatch(fact -> fact.involves(atom));
    }

    /** Whether int arithmetic gives this very number. */
    public boolean isExact(Linear form) {
        return isExact(form, 0);
    }

    private boolean isExact(Linear form, int depth) {
        return isNotNegative(form.plus(1L << 31), depth)
                && isNotNegative(form.times(-1).plus(Integer.MAX_VALUE), depth);
    }

    public boolean isNotNegative(Linear form) {
        return isNotNegative(form, 0);
    }

    private boolean isNotNegative(Linear form, int depth) {
        if (least(form) >= 0) {
            return true;
        } else if (depth >= DEEPEST) {
            return false;
        }
        Atom minimum = form.find(Atom.Kind.MINIMUM).orElse(null);
        if (minimum != null && minimum.parts().stream().allMatch(part -> isExact(part, depth + 1))) {
            Stream<Linear> cases = minimum.parts().stream().map(part -> form.with(minimum, part));
            Predicate<Linear> holds = each -> isNotNegative(each, depth);
            if (form.factorOf(minimum) > 0 ? cases.allMatch(holds) : cases.anyMatch(holds)) {
                return true;
            }
        }
        return facts.stream()
                .filter(fact -> !Collections.disjoint(fact.atoms(), form.atoms()))
                .anyMatch(fact -> isNotNegative(form.minus(fact), depth + 1));
    }

    /** Small factors and ints keep the sum within a long. */
    private long least(Linear form) {
        long sum = form.constant();
        for (Atom atom : form.atoms()) {
            long factor = form.factorOf(atom);
            Value range = rangeOf(atom);
            if (range.width() > Integer.SIZE || factor != (short) factor || Math.abs(form.constant() >> 48) > 1) {
                return Long.MIN_VALUE;
            }
            sum += factor * (factor > 0 ? range.min() : range.max());
        }
        return sum;
    }

    /** What the evaluator knows of code within the statement need not hold before it. */
    private Value rangeOf(Atom atom) {
        Term term = atom.term().orElse(null);
        if (atom.is(Atom.Kind.LENGTH)) {
            return Value.range(Integer.SIZE, 0, Integer.MAX_VALUE);
        } else if (term == null || !term.type().isIntegral()) {
            return Value.unknown(Long.SIZE);
        }
        boolean isBefore = term.expression().routine().equals(place.routine()) && !place.contains(term.expression());
        return isBefore && !atom.is(Atom.Kind.VARIABLE)
                ? term.localValue()
                : Value.unknown(term.type().width());
    }
}
