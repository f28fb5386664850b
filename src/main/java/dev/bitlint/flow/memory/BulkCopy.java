package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The arguments of the {@code System.arraycopy} that can stand in for a loop. Their quantities are code that is valid
 * in the loop's place.
 *
 * @param isEquivalent false if the loop may run out of bounds, or its arrays may be one
 */
public record BulkCopy(Expr source, Linear from, Expr target, Linear to, Linear count, boolean isEquivalent) {
    public static Optional<BulkCopy> of(Flow flow, ByteLoop loop) {
        Transfer copy = loop.first();
        Sweep sweep = loop.sweep();
        Sweep written = sweep.asWritten();
        if (loop.transfers().size() > 1 || copy.combines() || !leavesNoTrace(sweep.loop(), copy)) {
            return Optional.empty();
        }
        Move target = copy.target();
        Move source = copy.sources().get(0);
        Expr from = source.access().storage();
        Expr to = target.access().storage();
        Linear count = sweep.rounds().orElse(null);
        Linear spelt = written.rounds().orElse(null);
        if (from == null
                || to == null
                || count == null
                || spelt == null
                || !isPlainArray(source)
                || !isPlainArray(target)) {
            return Optional.empty();
        }
        Bounds bounds = new Bounds(flow, sweep);
        boolean distinct = bounds.areDistinct(from, to);
        Optional<Linear> sourceStart =
                sweep.loop() instanceof Stmt.ForEach && source.access().node() instanceof Expr.LocalAccess
                        ? Optional.of(Linear.of(0))
                        : written.moveAt(source.access().node()).map(move -> lowest(move, spelt));
        Optional<Linear> targetStart = written.moveAt(target.access().node()).map(move -> lowest(move, spelt));
        if (sourceStart.isEmpty()
                || targetStart.isEmpty()
                || !Stream.of(sourceStart.get(), targetStart.get(), spelt)
                        .allMatch(form -> canBeSpelt(form, sweep.loop()))
                || !(distinct || ByteLoop.readsAhead(flow, source, target))
                || !bounds.isNotNegative(count)) {
            return Optional.empty();
        }
        boolean fits = bounds.holds(from, lowest(source, count), count)
                && bounds.holds(to, lowest(target, count), count)
                && bounds.testsOnly(List.of(lowest(source, count), lowest(target, count)), count);
        BulkCopy call = new BulkCopy(from, sourceStart.get(), to, targetStart.get(), spelt, distinct && fits);
        return sweep.loop().all(Expr.ArrayLength.class).stream().allMatch(length -> call.touches(flow, length.array()))
                ? Optional.of(call)
                : Optional.empty();
    }

    /** Whether the call fails on a null array, as the loop does. */
    private boolean touches(Flow flow, Expr array) {
        return Stream.concat(
                        Stream.of(source, target),
                        Stream.of(from, to, count)
                                .flatMap(form -> form.quantities().stream())
                                .map(Quantity::node))
                .flatMap(code -> code.all(Expr.class).stream())
                .anyMatch(part -> flow.same(part, array));
    }

    private static boolean isPlainArray(Move move) {
        return move.access().api() == Access.Api.ARRAY
                && isSafeToEvaluate(Objects.requireNonNull(move.access().storage()));
    }

    private static Linear lowest(Move move, Linear count) {
        return move.stride() > 0 ? move.start() : move.start().minus(count).plus(1);
    }

    /** Nothing that the loop assigns is looked at afterwards, and it evaluates nothing but the copy and its counters. */
    private static boolean leavesNoTrace(Stmt loop, Transfer copy) {
        Expr store = copy.target().access().node();
        Expr load = copy.sources().get(0).access().node();
        for (Node node : loop.subtree()) {
            boolean isHarmless = node instanceof Expr.Assign assign
                    ? assign.is(store)
                            || (assign.target() instanceof Expr.LocalAccess counter
                                    && isDeadAfter(counter.local(), loop))
                    : node instanceof Expr.ArrayAccess
                            ? node.is(load) || store.is(node.parent())
                            : node instanceof Expr expression ? cannotFail(expression) : isStraight(node);
            if (!isHarmless) {
                return false;
            }
        }
        return !(loop.parent() instanceof Stmt.Labeled);
    }

    private static boolean isStraight(Node statement) {
        return statement.isLoop()
                || statement instanceof Stmt.Block
                || statement instanceof Stmt.Evaluate
                || statement instanceof Stmt.Declare;
    }

    private static boolean isDeadAfter(Local local, Stmt loop) {
        Node declaration = local.declaration();
        boolean comesRoundAgain = Nesting.loopAround(loop)
                .filter(outer -> declaration == null || !Nesting.repeats(outer, declaration))
                .isPresent();
        return !comesRoundAgain
                && local.accesses().stream().allMatch(access -> loop.contains(access) || access.isBefore(loop));
    }

    private static boolean canBeSpelt(Linear form, Stmt loop) {
        return form.quantities().stream()
                .allMatch(quantity -> quantity.node() instanceof Expr code
                        && !quantity.is(Quantity.Kind.UNFOLLOWED)
                        && (quantity.is(Quantity.Kind.LENGTH) || code.type().width() == Integer.SIZE)
                        && isSafeToEvaluate(code)
                        && code.all(Expr.LocalAccess.class).stream()
                                .allMatch(access -> isSetBefore(access, code, loop)));
    }

    private static boolean isSetBefore(Expr.LocalAccess access, Expr code, Stmt loop) {
        Node declaration = access.local().declaration();
        return (declaration == null || !loop.contains(declaration))
                && (access.is(code) || access.local().assignments().stream().noneMatch(loop::contains));
    }

    private static boolean isSafeToEvaluate(Expr code) {
        return code.all(Expr.class).stream()
                .allMatch(
                        part -> !(part instanceof Expr.Assign || part instanceof Expr.ArrayAccess) && cannotFail(part));
    }

    private static boolean cannotFail(Expr node) {
        if (node instanceof Expr.Call call) {
            return JdkMethods.isMathMin(call);
        } else if (node instanceof Expr.FieldAccess access) {
            return access.target() == null && !access.field().has(Trait.VOLATILE);
        } else if (node instanceof Expr.Binary binary) {
            return !(binary.is(Operator.DIVIDE) || binary.is(Operator.REMAINDER))
                    || (binary.right().written() instanceof Expr.Literal divisor
                            && !Long.valueOf(0).equals(divisor.value()));
        }
        return !(node instanceof Expr.Opaque
                || node instanceof Expr.Conditional
                || node instanceof Expr.NewArray
                || node instanceof Expr.Switch
                || node instanceof Expr.Closure);
    }
}
