package dev.bitlint.analysis;

import dev.bitlint.analysis.eval.Evaluator;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Looks for the simplest inputs of an expression that the analysis allows and that have some property. */
final class SampleSearch {
    private static final int MOST_TRIALS = 6000;
    private static final int TRIALS_A_VISIT = 2000;
    private static final int NODES_TO_CONFIRM = 20_000;
    private static final int MOST_INPUTS = 16;
    private static final int MOST_OPENINGS = 24;

    private final Evaluator evaluator;
    private final Term subject;
    private final Predicate<Sample> wanted;
    private final Inputs inputs;
    private final Predicate<Sample> confirms;
    private final Screen screen;
    private @Nullable Replay replay;
    private final List<Expr> written;
    private List<Value> visit = List.of();
    private int trialsLeft;
    private int confirmationsLeft;

    SampleSearch(Evaluator evaluator, Term subject, Predicate<Sample> wanted, Predicate<Sample> confirms) {
        this.confirms = confirms;
        this.evaluator = evaluator;
        this.subject = subject;
        this.wanted = wanted;
        this.confirmationsLeft = 4
                + NODES_TO_CONFIRM
                        / (100 + subject.expression().routine().nodes().size());
        this.inputs = new Inputs(evaluator, subject);
        this.screen = new Screen(subject, inputs);
        this.written = inputs.written().stream().map(Term::expression).toList();
    }

    /** The inputs are opened only as far as the test looks, since fewer of them make a quicker search. */
    Optional<Sample> find() {
        for (int openings = 0;
                openings < MOST_OPENINGS && inputs.areWhole() && inputs.free().size() <= MOST_INPUTS;
                openings++) {
            try {
                return search();
            } catch (Inputs.Hidden hidden) {
                if (!inputs.openTowards(hidden.term)) {
                    break;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Sample> search() {
        List<List<Value>> visits = evaluator.visits(subject.expression(), written);
        List<Long> further = screen.constantsAround();
        for (List<Value> next : visits) {
            visit = next;
            trialsLeft = Math.min(TRIALS_A_VISIT, MOST_TRIALS / visits.size());
            long[][] candidates = inputs.free().stream()
                    .map(input -> Candidates.likeliestFirst(possible(input), inputs.constants(), further))
                    .toArray(long[][]::new);
            int lastRank = Arrays.stream(candidates)
                    .mapToInt(values -> values.length - 1)
                    .sum();
            for (int rank = 0; rank <= lastRank && trialsLeft > 0 && confirmationsLeft > 0; rank++) {
                Optional<Sample> found = withRank(candidates, new long[candidates.length], 0, rank);
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    private Value possible(Term input) {
        int position = inputs.written().indexOf(input);
        Value anywhere = input.value();
        return position < 0 ? anywhere : visit.get(position).meet(anywhere).orElse(visit.get(position));
    }

    /** Tries each choice in which the positions of the remaining inputs among their candidates add up to {@code rank}. */
    private Optional<Sample> withRank(long[][] candidates, long[] chosen, int input, int rank) {
        if (input == chosen.length) {
            trialsLeft--;
            return isWanted(chosen)
                    ? confirmed(simplified(candidates, chosen)).or(() -> confirmed(chosen))
                    : Optional.empty();
        }
        int elsewhere = Arrays.stream(candidates, input + 1, chosen.length)
                .mapToInt(values -> values.length - 1)
                .sum();
        for (int position = Math.max(0, rank - elsewhere);
                position <= rank && position < candidates[input].length;
                position++) {
            chosen[input] = candidates[input][position];
            Optional<Sample> found = withRank(candidates, chosen, input + 1, rank - position);
            if (found.isPresent() || trialsLeft <= 0 || confirmationsLeft <= 0) {
                return found;
            }
        }
        return Optional.empty();
    }

    private long[] simplified(long[][] candidates, long[] found) {
        long[] values = found.clone();
        for (int input = 0; input < values.length; input++) {
            long[] trial = values.clone();
            for (long simpler : Candidates.simplerThan(values[input], candidates[input])) {
                trial[input] = simpler;
                if (isWanted(trial)) {
                    values = trial;
                    break;
                }
            }
        }
        return values;
    }

    private boolean isWanted(long[] values) {
        return passing(values, sample -> wanted.test(sample) && allows(visit, sample) && screen.passesGuards(values))
                .isPresent();
    }

    /** Each input may be possible alone and yet the routine may rule them out together, so it is run with all of them. */
    private Optional<Sample> confirmed(long[] values) {
        confirmationsLeft--;
        return passing(values, sample -> sample.isPossible() && confirms.test(sample));
    }

    private Optional<Sample> passing(long[] values, Predicate<Sample> test) {
        try {
            return Optional.of(new Sample(subject, inputs, screen, this::replay, values))
                    .filter(test);
        } catch (Sample.Useless | ArithmeticException useless) {
            return Optional.empty();
        }
    }

    private Replay replay() {
        if (replay == null) {
            replay = new Replay(evaluator, subject, inputs);
        }
        return replay;
    }

    private boolean allows(List<Value> seen, Sample sample) {
        return IntStream.range(0, written.size())
                .allMatch(at -> seen.get(at).contains(sample.of(inputs.written().get(at))));
    }
}
