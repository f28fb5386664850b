package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Contract;
import dev.bitlint.knowledge.Relation;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates calls: of libraries by their contracts, of helpers by running them. */
final class Calls {
    private Calls() {}

    static Datum evaluate(Frame frame, Expr.Call call, State state) {
        List<Return> returns = returnsOf(frame, call, state);
        Datum result = null;
        state.die();
        for (Return way : returns) {
            state.join(way.state());
            result = result == null ? way.value() : result.join(way.value());
        }
        return result == null ? Datum.unknown() : result;
    }

    /** One way in which a call returns, and the caller's state after it. */
    record Return(Datum value, State state) {}

    static List<Return> returnsOf(Frame frame, Expr.Call call, State state) {
        Datum target = call.target() == null ? Datum.unknown() : frame.expressions.evaluate(call.target(), state);
        Contract contract = frame.outline.contractOf(call);
        Assertion assertion = assertionOf(frame, call, contract);
        if (assertion != null) {
            return check(frame, call, assertion, state);
        }
        List<Datum> arguments = frame.expressions.evaluateAll(call.arguments(), state);
        Promises promises = new Promises(contract, call, arguments);
        promises.assumeRequired(frame, state);
        if (state.isDead()) {
            return List.of();
        }
        if (JdkMethods.isArithmetic(call)) {
            return List.of(new Return(promises.result(target, JdkMethods.arithmetic(call, arguments)), state.copy()));
        }
        Routine callee = calleeOf(frame, call);
        if (frame.effort.isExact()
                && frame.routine.equals(callee)
                && call.target() == null
                && frame.isRepeatedBy(arguments)) {
            frame.jumps.raise("StackOverflowError", state);
            return List.of();
        }
        if (callee != null) {
            List<Return> returns = run(frame, call, callee, arguments, state);
            returns.replaceAll(way -> new Return(promises.result(target, way.value()), way.state()));
            return returns;
        }
        if (!frame.outline.isPure(call)) {
            frame.changeHeap(state);
        }
        if (ArrayUse.isFill(call)) {
            Value element = arguments.get(1).as(call.argument(1).type());
            Stores.update(frame, call.argument(0), state, sequence -> sequence.filledWith(element));
        }
        return List.of(new Return(promises.result(target, JdkObjects.result(call, target)), state.copy()));
    }

    private static @Nullable Routine calleeOf(Frame frame, Expr.Call call) {
        if (!frame.slice.follows(call)
                || !call.method().has(Trait.FINAL)
                || JdkMethods.isOfJdk(call)
                || call.isConstructor()
                || frame.effort.isSpent()) {
            return null;
        }
        return call.method()
                .routine()
                .filter(callee -> frame.effort.mayCall(callee, frame.callDepth))
                .orElse(null);
    }

    /** A call that cannot return unless the condition at this position among its arguments has this truth. */
    private record Assertion(int position, boolean truth) {}

    private static @Nullable Assertion assertionOf(Frame frame, Expr.Call call, Contract contract) {
        for (Relation required : contract.requires()) {
            if (required.left() instanceof Relation.Argument condition
                    && required.operator() == Operator.EQUAL
                    && required.right() instanceof Relation.Constant truth
                    && call.argument(condition.position()).type().is(Type.Kind.BOOLEAN)) {
                return new Assertion(condition.position(), truth.number() != 0);
            }
        }
        boolean mayAssert = call.type().is(Type.Kind.VOID)
                && !call.arguments().isEmpty()
                && call.argument(0).type().is(Type.Kind.BOOLEAN);
        Routine callee = mayAssert ? calleeOf(frame, call) : null;
        boolean onlyThrows = callee != null
                && enter(frame, call, callee, List.of(Datum.of(false))).jumps.since(0).stream()
                        .allMatch(jump -> jump.exception() != null);
        return onlyThrows ? new Assertion(0, true) : null;
    }

    private static List<Return> check(Frame frame, Expr.Call call, Assertion assertion, State state) {
        int position = assertion.position();
        frame.expressions.evaluateAll(call.arguments().subList(0, position), state);
        Conditions.Branches branches = frame.conditions.branch(call.argument(position), state);
        State passed = assertion.truth() ? branches.whenTrue() : branches.whenFalse();
        State failed = assertion.truth() ? branches.whenFalse() : branches.whenTrue();
        List<Expr> details =
                call.arguments().subList(position + 1, call.arguments().size());
        frame.expressions.evaluateAll(details, failed);
        frame.jumps.raise("IllegalArgumentException", failed);
        frame.expressions.evaluateAll(details, passed);
        if (!frame.outline.isPure(call)) {
            frame.changeHeap(passed);
        }
        return passed.isDead() ? List.of() : List.of(new Return(Datum.unknown(), passed));
    }

    private static Frame enter(Frame caller, Expr.Call call, Routine callee, List<Datum> arguments) {
        Slice slice = caller.effort.isExact()
                ? Slice.everything(callee)
                : caller.surroundings.outlineOf(callee).resultSlice();
        Frame frame = new Frame(callee, caller.surroundings, slice, caller.effort, caller.callDepth + 1);
        frame.calledWith(arguments);
        State state = new State(callee.localCount());
        for (Local parameter : callee.parameters()) {
            boolean passed = parameter.slot() < arguments.size()
                    && References.argumentFor(parameter, call).isPresent();
            Datum argument = passed ? arguments.get(parameter.slot()) : Datum.unknown();
            frame.bind(parameter, argument.withoutElements(), state);
        }
        frame.statements.execute(callee.body(), state);
        frame.jumps.leave(callee.body(), state, Datum.unknown());
        return frame;
    }

    private static List<Return> run(Frame caller, Expr.Call call, Routine callee, List<Datum> arguments, State state) {
        Frame frame = enter(caller, call, callee, arguments);
        if (frame.changedHeap()) {
            caller.changeHeap(state);
        }
        List<Return> returns = new ArrayList<>();
        for (Jumps.Jump jump : frame.jumps.since(0)) {
            State after = state.copy();
            if (jump.exception() != null) {
                caller.jumps.raise(jump.exception(), after);
                continue;
            }
            // A parameter that the callee never changes still is the argument, so its checks hold for the caller too.
            Guard guard = new Guard(caller, call, after);
            for (Local parameter : callee.parameters()) {
                if (parameter.isNeverAssigned() && parameter.type().isIntegral()) {
                    References.argumentFor(parameter, call)
                            .ifPresent(argument -> guard.assume(
                                    argument, jump.state().get(parameter).as(parameter.type())));
                }
            }
            if (!after.isDead()) {
                returns.add(new Return(jump.value(), after));
            }
        }
        return returns;
    }
}
