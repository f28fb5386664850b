package dev.bitlint.analysis.function;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.UnseenChecks;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Trait;
import java.util.stream.Stream;

/** What is known of where a snippet's input comes from and where its result goes, beyond their ranges. */
public final class Exposure {

    private Exposure() {}

    /** Whether the input is a parameter that other files fill, so that any value in its range can really arrive. */
    public static boolean isOpen(Flow flow, Snippet snippet) {
        return isOpenParameter(flow.localDefinition(snippet.input()))
                || (snippet.input() instanceof Expr.LocalAccess read
                        && read.isParameter()
                        && !read.routine().has(Trait.PRIVATE)
                        && read.local().assignments().stream().allMatch(assign -> !assign.isBefore(snippet.first())));
    }

    private static boolean isOpenParameter(Expr source) {
        return source instanceof Expr.LocalAccess read
                && read.isParameter()
                && read.local().isNeverAssigned()
                && !read.routine().has(Trait.PRIVATE);
    }

    /** Whether an earlier test may keep out zero, which a range that has numbers on both sides of it cannot show. */
    public static boolean mayScreenZero(Flow flow, Snippet snippet) {
        return before(snippet)
                .anyMatch(node -> node instanceof Expr.Binary test
                        && test.operator().isEquality()
                        && (flow.isConstant(test.left(), 0) || flow.isConstant(test.right(), 0)));
    }

    /** Whether the input goes to a check whose code is not at hand. */
    public static boolean isCheckedUnseen(Snippet snippet) {
        return UnseenChecks.precede(snippet.first(), snippet.input());
    }

    /** Whether the input can be negative only if a sum or a product overflows, which is no evidence. */
    public static boolean isGrown(Flow flow, Snippet snippet) {
        return flow.sources(snippet.input()).stream()
                .filter(source ->
                        snippet.code().stream().noneMatch(part -> part.contains(source) && !source.is(snippet.input())))
                .allMatch(source -> !flow.value(source).mayBeNegative()
                        || (source instanceof Expr.Binary step
                                && (step.is(Operator.ADD)
                                        || step.is(Operator.MULTIPLY)
                                        || step.is(Operator.SHIFT_LEFT))));
    }

    /** Whether the input is worked out in a way that skips most numbers, so that it may never be any given one. */
    public static boolean isSparse(Flow flow, Snippet snippet) {
        return flow.localDefinition(snippet.input()).subtree().stream()
                .anyMatch(node -> (node instanceof Expr.Call call
                                && call.name().equals("pow")
                                && !call.arguments().isEmpty()
                                && !call.argument(0).text().matches("2(\\.0*)?[dD]?"))
                        || (node instanceof Expr.Binary product
                                && product.is(Operator.MULTIPLY)
                                && product.children().stream()
                                        .anyMatch(factor -> Long.bitCount(
                                                        flow.constant(factor).orElse(1))
                                                > 1)));
    }

    /** Whether the result goes straight into a {@code Math.min} that makes one of this and any larger number. */
    public static boolean isCappedAt(Flow flow, Snippet snippet, long result) {
        return snippet.first() instanceof Expr value
                && value.withCasts().parent() instanceof Expr.Call call
                && call.name().equals("min")
                && call.arguments().stream()
                        .anyMatch(cap -> flow.constant(cap.written()).orElse(Long.MAX_VALUE) <= result);
    }

    private static Stream<Node> before(Snippet snippet) {
        return snippet
                .first()
                .routine()
                .nodes()
                .subList(0, snippet.first().site().index())
                .stream();
    }
}
