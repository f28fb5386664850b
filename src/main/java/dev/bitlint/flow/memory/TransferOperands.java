package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Collects the operands of the value that a {@link Transfer} stores. */
final class TransferOperands {
    private static final int MOST = 16;

    private final Flow flow;
    private final Sweep sweep;
    private final Move target;
    private final List<Move> sources = new ArrayList<>();
    private @Nullable Expr key;
    private int count;

    TransferOperands(Flow flow, Sweep sweep, Move target) {
        this.flow = flow;
        this.sweep = sweep;
        this.target = target;
    }

    Optional<Transfer> transferOf(Expr stored) {
        return take(stored, false) && !sources.isEmpty()
                ? Optional.of(new Transfer(target, sources, key, count > 1))
                : Optional.empty();
    }

    /** False if the value is anything but a combination of bytes. */
    private boolean take(Expr written, boolean isXored) {
        Expr value = written.uncast();
        Expr definition = flow.localDefinition(value);
        if (count > MOST) {
            return false;
        } else if (!definition.is(value) && Nesting.repeats(sweep.loop(), definition) && !definition.contains(value)) {
            return take(definition, isXored);
        } else if (value instanceof Expr.Unary unary && unary.is(Expr.Unary.Kind.COMPLEMENT)) {
            return !written.is(target.access().stored()) && take(unary.operand(), false);
        } else if (value instanceof Expr.Call call && (isUnsigning(call) || isBitwiseHelper(call))) {
            return call.arguments().stream().allMatch(argument -> take(argument, false));
        } else if (value instanceof Expr.Binary binary && binary.operator().isBitwise()) {
            if (binary.is(Operator.AND) && (keepsByte(binary.left()) || keepsByte(binary.right()))) {
                return take(keepsByte(binary.left()) ? binary.right() : binary.left(), isXored);
            }
            return take(binary.left(), binary.is(Operator.XOR)) && take(binary.right(), binary.is(Operator.XOR));
        }
        count++;
        Optional<Move> source = sweep.moveAt(value).or(() -> element(value));
        if (source.isPresent() && source.get().stride() != 0) {
            sources.add(source.get());
            return source.get().width() == 1
                    && source.get().stride() == target.stride()
                    && !source.get().access().writes();
        }
        key = value;
        return isKey(value, isXored);
    }

    private static boolean isUnsigning(Expr.Call call) {
        return call.name().equals("toUnsignedInt") && call.method().owner().is("java.lang.Byte");
    }

    /** Whether a method just returns its arguments, combined bit by bit. */
    private boolean isBitwiseHelper(Expr.Call call) {
        return call.arguments().size() > 1
                && call.type().is(Type.Kind.BYTE)
                && sweep.moveAt(call).isEmpty()
                && call.method()
                        .routine()
                        .map(Routine::body)
                        .filter(body -> body.statements().size() == 1
                                && body.all(Expr.class).stream()
                                        .allMatch(part -> part instanceof Expr.LocalAccess
                                                || part instanceof Expr.Cast
                                                || part instanceof Expr.Unary
                                                || (part instanceof Expr.Binary binary
                                                        && binary.operator().isBitwise())))
                        .isPresent();
    }

    private boolean keepsByte(Expr mask) {
        return (flow.constant(mask).orElse(0) & 0xFF) == 0xFF;
    }

    /** The variable of a for-each loop over bytes reads the next one in each round. */
    private Optional<Move> element(Expr value) {
        if (sweep.loop() instanceof Stmt.ForEach each
                && each.source().type().is("byte[]")
                && value instanceof Expr.LocalAccess read
                && read.local().equals(each.local())
                && each.local().isNeverAssigned()) {
            Access access = new Access(value, Access.Api.ARRAY, each.source(), value, 1, 1, null, false);
            return Optional.of(new Move(access, sweep.storageOf(access), Linear.of(0), 1));
        }
        return Optional.empty();
    }

    private boolean isKey(Expr value, boolean isXored) {
        Optional<Access> read = Accesses.of(flow, value).filter(access -> access.width() == 1);
        Expr index = read.map(Access::offset).orElse(null);
        if (index != null && sweep.moveAt(value).isEmpty()) {
            return !sweep.storageOf(read.get()).equals(target.storage()) && cycles(index);
        }
        if (value instanceof Expr.ArrayAccess element && read.isEmpty()) {
            return isXored && cycles(element.index());
        }
        // An operand that stays the same makes a translation or a constant-time choice.
        return isXored
                && value instanceof Expr.Binary shift
                && shift.operator().isRightShift()
                && !changes(shift.left())
                && changes(shift.right())
                && readsNoMemory(shift.right());
    }

    /** Whether an index counts up and starts again. */
    private boolean cycles(Expr index) {
        Expr value = flow.localDefinition(index).uncast();
        if (value instanceof Expr.Binary wrap && (wrap.is(Operator.REMAINDER) || wrap.is(Operator.AND))) {
            return counts(wrap.left()) || (wrap.is(Operator.AND) && counts(wrap.right()));
        } else if (value instanceof Expr.Call call
                && call.name().equals("floorMod")
                && !call.arguments().isEmpty()) {
            return counts(call.argument(0));
        }
        Expr named = index.uncast() instanceof Expr.Assign step ? step.target() : index.uncast();
        List<Expr.Assign> steps = Variable.namedBy(named)
                .map(variable -> sweep.offsets().updates().within(variable, sweep.loop()))
                .orElse(List.of());
        return steps.stream().allMatch(this::readsNoMemory)
                && steps.stream()
                        .anyMatch(step -> Nesting.runsEachRound(step, sweep.loop())
                                && step.all(Expr.Binary.class).stream()
                                        .anyMatch(sum -> sum.is(Operator.ADD) && flow.isConstant(sum.right(), 1)));
    }

    private boolean counts(Expr expression) {
        Linear form = sweep.offsets().of(expression);
        return Math.abs(form.factorOf(sweep.offsets().quantities().round(sweep.loop()))) == 1
                && !sweep.inFirstRound(form).changesIn(sweep.loop());
    }

    private boolean changes(Expr expression) {
        return sweep.offsets().of(expression).changesIn(sweep.loop());
    }

    private boolean readsNoMemory(Expr expression) {
        return expression.all(Expr.ArrayAccess.class).isEmpty()
                && sweep.accesses().stream().noneMatch(access -> expression.contains(access.node()));
    }
}
