package dev.bitlint.rules.range;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.arithmetic;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.multiply;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.analysis.storage.Sizes;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Operator;
import java.util.Optional;
import java.util.stream.Stream;

/** A number that doubles with each step and is capped afterwards, as a delay between attempts is, with no cap on the steps. */
final class CappedGrowth {
    private static final Pattern GROWN = it().or(multiply(it(), any()));
    private static final Pattern CAPPED = arithmetic("min", GROWN, any("cap")).or(arithmetic("min", any("cap"), GROWN));

    private CappedGrowth() {}

    static boolean report(Term shift, Check check) {
        Term steps = shift.right();
        Match capped = shift.is(Operator.SHIFT_LEFT)
                ? CAPPED.around(shift, Reach.ROUTINE).findFirst().orElse(null)
                : null;
        Term counter = capped == null
                ? null
                : add(varying("steps"), constant("by"))
                        .or(subtract(varying("steps"), constant("by")))
                        .or(any("steps"))
                        .match(steps)
                        .orElseThrow()
                        .get("steps");
        Term increment = counter == null ? null : incrementOf(counter).orElse(null);
        if (capped == null
                || counter == null
                || increment == null
                || steps.value().max() < shift.type().width()
                || isBounded(counter, increment, shift)) {
            return false;
        }
        check.warning(
                        shift.expression(),
                        quote(shift.expression()) + " overflows and then starts again as " + quote(counter.expression())
                                + " grows, and the cap comes too late to stop that")
                .because(
                        "it is expected to outgrow " + quote(capped.get("cap").expression()),
                        capped.get(Patterns.WHOLE).expression())
                .because("the distance keeps growing", increment.expression())
                .because("cap the distance too");
        return true;
    }

    private static Optional<Term> incrementOf(Term counter) {
        return Stream.concat(Stream.of(counter), counter.unwidened().arguments().stream())
                .flatMap(value -> value.sources(Reach.PROGRAM).stream())
                .filter(source -> plus(any().where(read -> Mentions.updates(source, read)), 1)
                        .matches(source))
                .findFirst();
    }

    /** Any test of the count against a limit, or of the result, may be what stops it. */
    private static boolean isBounded(Term counter, Term increment, Term shift) {
        return Stream.concat(
                        Stream.concat(counter.usesInFile().stream(), increment.usesInFile().stream()),
                        shift.uses(Reach.ROUTINE).stream())
                .flatMap(use -> use.comparison().stream())
                .anyMatch(test -> test.right().constant().orElse(2) > 1
                        && Sizes.measuredBy(test.right()).isEmpty());
    }
}
