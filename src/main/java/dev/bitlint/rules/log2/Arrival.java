package dev.bitlint.rules.log2;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.multiply;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.function.Snippet;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.sign.SignChecks;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Trait;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** How much speaks for one particular number reaching a snippet, from the least to the most. */
enum Arrival {
    /** What computes the input, or every call, keeps clear of it. */
    NEVER,
    /** The program keeps the input or works it out, and so may well bound it. */
    UNKNOWN,
    /** The input is handed on from a parameter of a method that only code out of sight calls. */
    HANDED_ON,
    /** The input is such a parameter itself. */
    OPEN;

    private static final int MOST_CALLERS_DEEP = 3;
    private static final Pattern MULTIPLE = multiply(any(), constant("factor", factor -> factor != 0));

    static Arrival of(Snippet snippet, long number) {
        if (number < 0 && SignChecks.isMagnitude(snippet.sources())) {
            return NEVER;
        }
        return best(snippet.sources().stream().map(source -> from(snippet.flow(), source, number, 0)));
    }

    private static Arrival best(Stream<Arrival> ways) {
        return ways.max(Comparator.naturalOrder()).orElse(NEVER);
    }

    private static Arrival from(Flow flow, Term source, long number, int depth) {
        Expr origin = source.expression();
        if (origin instanceof Expr.LocalAccess read && read.isParameter()) {
            return depth > MOST_CALLERS_DEEP ? UNKNOWN : fromCallers(flow, read, number, depth);
        } else if (!source.value().contains(number)
                || source.uncast().type().isFloating()
                || MULTIPLE.match(source)
                        .filter(product -> number % product.number("factor") != 0)
                        .isPresent()) {
            return NEVER;
        }
        return UNKNOWN;
    }

    /** A method's calls show what it is for, even if code out of sight can call it too. */
    private static Arrival fromCallers(Flow flow, Expr.LocalAccess parameter, long number, int depth) {
        Routine routine = parameter.routine();
        List<Expr> arguments = Stream.concat(
                        References.callsOf(routine).stream(), flow.wholeProgram(true).callsOf(routine).stream())
                .distinct()
                .filter(call -> !call.routine().equals(routine))
                .flatMap(call -> References.argumentFor(parameter.local(), call).stream())
                .toList();
        if (arguments.isEmpty()) {
            return routine.has(Trait.PRIVATE) ? UNKNOWN : depth > 0 ? HANDED_ON : OPEN;
        } else if (depth > 0 && !routine.has(Trait.PRIVATE)) {
            return UNKNOWN;
        }
        return best(arguments.stream()
                .map(flow::term)
                .filter(argument -> argument.value().contains(number))
                .flatMap(argument -> argument.sources(Reach.ROUTINE).stream())
                .map(source -> from(flow, source, number, depth + 1)));
    }
}
