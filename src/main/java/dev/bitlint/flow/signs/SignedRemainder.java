package dev.bitlint.flow.signs;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Names;
import dev.bitlint.analysis.Reach;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A {@code %} whose result may be negative where that cannot be meant. */
public record SignedRemainder(Use use, Expr.Binary operation, Expr user, Negativity reason, Optional<Expr.Call> abs) {
    public enum Use {
        INDEX,
        BUCKET,
        /** Compared with 1 to tell odd from even. */
        ODD_TEST
    }

    private static final Set<String> BUCKETS = Set.of(
            "bucket", "partition", "shard", "slot", "index", "idx", "stripe", "segment", "bin", "lane", "worker");
    private static final Set<String> ENDS =
            Set.of("end", "limit", "length", "len", "size", "count", "max", "last", "high", "hi", "total");

    public static Optional<SignedRemainder> of(Flow flow, Expr.Binary operation) {
        if (!operation.is(Operator.REMAINDER) || !operation.type().isIntegral()) {
            return Optional.empty();
        }
        Optional<Expr.Call> abs = Optional.of(flow.definition(operation.left().uncast()))
                .filter(dividend -> dividend instanceof Expr.Call call && JdkMethods.isArithmetic(call, "abs"))
                .map(Expr.Call.class::cast);
        List<Expr> copies = flow.copies(operation, Reach.ROUTINE);
        if ((abs.isEmpty() && copies.stream().noneMatch(copy -> mayMindSign(flow, operation, copy)))
                || !flow.localValue(operation).mayBeNegative()
                || UnsignedUse.isSignTested(flow, copies)) {
            return Optional.empty();
        }
        Optional<Negativity> reason = Negativity.of(flow, operation.left());
        // The one negative result of abs is a multiple of every power of two.
        if (reason.isEmpty()
                || !flow.value(operation).mayBeNegative()
                || (abs.isPresent() && flow.value(operation.right()).isPowerOfTwo())) {
            return Optional.empty();
        }
        Negativity why = reason.get();
        boolean isScattered = why.isScattered();
        if (abs.isPresent()) {
            return isScattered
                    ? Optional.of(new SignedRemainder(Use.BUCKET, operation, operation, why, abs))
                    : Optional.empty();
        }
        if (isScattered) {
            copies = flow.copies(operation, Reach.PROGRAM);
        }
        if (isScattered
                ? UnsignedUse.isSignTested(flow, copies)
                : !isGeneralTest(operation, why) && !isDifferenceAcrossZero(flow, operation, why)) {
            return Optional.empty();
        }
        return copies.stream()
                .flatMap(
                        copy -> useOf(flow, operation, copy, why)
                                .map(use -> new SignedRemainder(use, operation, copy, why, abs))
                                .stream())
                .min(Comparator.comparing(SignedRemainder::use));
    }

    /** A method that is nothing but {@code return x % 2 == 1} offers itself for any number. */
    private static boolean isGeneralTest(Expr.Binary operation, Negativity why) {
        Routine routine = operation.routine();
        return why.source().is(operation.left())
                && why.source() instanceof Expr.LocalAccess
                && !routine.has(Trait.PRIVATE)
                && operation.parent() instanceof Expr.Binary test
                && test.parent() instanceof Stmt.Return exit
                && routine.body().statements().get(0).is(exit);
    }

    private static boolean isDifferenceAcrossZero(Flow flow, Expr.Binary operation, Negativity why) {
        return why.kind() == Negativity.Kind.DIFFERENCE
                && why.source() instanceof Expr.Binary difference
                && flow.localDefinition(operation.left()).is(difference)
                && canCrossZero(flow, difference);
    }

    private static Optional<Use> useOf(Flow flow, Expr.Binary operation, Expr copy, Negativity why) {
        if (UnsignedUse.isIndex(copy)) {
            return Optional.of(Use.INDEX);
        }
        if (isOddTest(flow, operation, copy)) {
            return Optional.of(Use.ODD_TEST);
        }

        // Whoever wants a signed draw does not just store what looks like a draw below a bound.
        boolean isDraw = why.kind() == Negativity.Kind.RANDOM
                && why.source().is(operation.left().uncast())
                && !Names.givenTo(copy).isEmpty();
        return isDraw || (why.isScattered() && isBucket(operation, copy)) ? Optional.of(Use.BUCKET) : Optional.empty();
    }

    /** Whether it has one of the uses, given some reason for a negative dividend, or goes where it may get one. */
    private static boolean mayMindSign(Flow flow, Expr.Binary operation, Expr copy) {
        Node use = copy.parent();
        boolean leaves = use instanceof Stmt.Return
                || use instanceof Expr.Call
                || (use instanceof Expr.Assign store && store.target() instanceof Expr.FieldAccess);
        return leaves
                || UnsignedUse.isIndex(copy)
                || isOddTest(flow, operation, copy)
                || isBucket(operation, copy)
                || operation.left().uncast() instanceof Expr.Call;
    }

    private static boolean isOddTest(Flow flow, Expr.Binary operation, Expr copy) {
        return copy.parent() instanceof Expr.Binary test
                && test.operator().isEquality()
                && flow.isConstant(test.other(copy), 1)
                && flow.isConstant(operation.right(), 2);
    }

    private static boolean isBucket(Expr.Binary operation, Expr copy) {
        String name = Names.givenTo(copy);
        return !name.isEmpty()
                && (Names.hasAny(name, BUCKETS)
                        || operation.right().uncast() instanceof Expr.ArrayLength
                        || Names.words(Names.of(operation.right())).stream()
                                .anyMatch(word -> BUCKETS.contains(word.replaceAll("s$", ""))));
    }

    /** A step back from a cursor that wraps to zero, or the gap between two values that nothing puts in order. */
    private static boolean canCrossZero(Flow flow, Expr.Binary difference) {
        List<Expr> terms =
                List.of(difference.left().uncast(), difference.right().uncast());
        if (terms.stream().anyMatch(term -> isCompared(flow, term, difference))) {
            return false;
        }
        if (flow.constant(difference.right()).isPresent()) {
            return flow.sources(difference.left()).stream()
                            .anyMatch(source -> source instanceof Expr.Binary wrap && wrap.is(Operator.REMAINDER))
                    || startsBelow(flow, difference);
        }
        return terms.stream()
                        .allMatch(term -> term instanceof Expr.LocalAccess access
                                && access.isParameter()
                                && access.local().accesses().size() == 1
                                && flow.value(term).mayBeNegative())
                && !Names.hasAny(Names.of(difference.left()), ENDS);
    }

    private static boolean startsBelow(Flow flow, Expr.Binary difference) {
        return difference.left() instanceof Expr.LocalAccess counter
                && counter.local().declaration() instanceof Stmt.Declare start
                && start.parent() instanceof Stmt.Loop
                && start.initializer() != null
                && flow.constant(start.initializer()).orElse(Long.MAX_VALUE)
                        < flow.constant(difference.right()).orElse(0);
    }

    /** Apart from a loop's own bound, which says nothing of where its counter starts. */
    private static boolean isCompared(Flow flow, Expr term, Expr difference) {
        return flow.constant(term).isEmpty()
                && difference.routine().body().all(Expr.Binary.class).stream()
                        .anyMatch(test -> test.operator().isComparison()
                                && !(test.parent() instanceof Stmt.Loop)
                                && !test.contains(difference)
                                && test.children().stream().anyMatch(side -> flow.same(side, term)));
    }
}
