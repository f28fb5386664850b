package dev.bitlint.analysis.pattern;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A shape of computation. {@link Patterns} has the ones to build from. */
@FunctionalInterface
public interface Pattern {
    /** How many operations above a value {@link #around} looks. */
    int HIGHEST = 3;

    /** Offers {@code rest} each way in which the term has this shape, until it takes one. */
    Optional<Match> match(Term term, Match known, Function<Match, Optional<Match>> rest);

    default Optional<Match> match(Term term) {
        return match(term, Match.EMPTY, Optional::of);
    }

    default boolean matches(Term term) {
        return match(term).isPresent();
    }

    /** The first of some terms that has this shape. */
    default Optional<Term> firstOf(List<Term> terms) {
        return terms.stream().filter(this::matches).findFirst();
    }

    /** Whether it matches {@link #around} a value within the routine. */
    default boolean isAround(Term value) {
        return around(value, Reach.ROUTINE).findAny().isPresent();
    }

    /**
     * The matches among the operations that a value goes into, in which it stands for {@link Patterns#it}. Each names
     * the operation that matched {@link Patterns#WHOLE}.
     */
    default Stream<Match> around(Term value, Reach reach) {
        return among(value.uses(reach));
    }

    /** As {@link #around}, from uses that are at hand. */
    default Stream<Match> among(List<Use> uses) {
        return uses.stream().flatMap(use -> above(use, Match.EMPTY.with(Patterns.IT, use.operand(), 0), 1));
    }

    private Stream<Match> above(Use use, Match known, int height) {
        return use.operation().stream().flatMap(operation -> {
            Optional<Match> found = match(operation, known.with(Patterns.WHOLE, operation, 0), Optional::of);
            return found.isPresent() || height == HIGHEST
                    ? found.stream()
                    : operation.uses(Reach.ROUTINE).stream().flatMap(next -> above(next, known, height + 1));
        });
    }

    default Pattern or(Pattern other) {
        return (term, known, rest) -> match(term, known, rest).or(() -> other.match(term, known, rest));
    }

    default Pattern where(Predicate<Term> test) {
        return (term, known, rest) ->
                match(term, known, found -> test.test(term) ? rest.apply(found) : Optional.empty());
    }

    /** Only those matches whose parts fit together. Other operand orders are tried until one does. */
    default Pattern when(Predicate<Match> test) {
        return (term, known, rest) ->
                match(term, known, found -> test.test(found) ? rest.apply(found) : Optional.empty());
    }

    /** Names the part. Two parts of one name must have the same value. */
    default Pattern as(String name) {
        return (term, known, rest) -> match(term, known, found -> {
            Optional<Term> earlier = found.find(name);
            if (earlier.isPresent()) {
                return earlier.get().isSame(term) ? rest.apply(found) : Optional.empty();
            }
            return rest.apply(found.with(name, term, 0));
        });
    }
}
