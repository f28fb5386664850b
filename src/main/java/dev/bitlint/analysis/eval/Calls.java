package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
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
        for (int at = 0; at < returns.size(); at++) {
            Return way = returns.get(at);
            state.join(way.state());
            result = result == null ? way.value() : result.join(way.value());
        }
        return result == null ? Datum.unknown() : result;
    }

    /** One way in which a call returns, and the caller's state after it. */
    record Return(Datum value, State state) {}

    /** The run of a helper, kept so that a later test of its result can be worked back to its arguments. */
    record Visit(Frame frame, State exit) {}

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
        if (frame.outline.resultOfHelper(call) != null) {
            frame.noteVisit(call, null);
        }
        List<Routine> callees = calleesOf(frame, call);
        if (frame.effort.isExact()
                && callees.equals(List.of(frame.routine))
                && call.target() == null
                && frame.isRepeatedBy(arguments)) {
            frame.jumps.raise("StackOverflowError", state);
            return List.of();
        }
        if (!callees.isEmpty()) {
            List<Return> returns = new ArrayList<>();
            for (Routine callee : callees) {
                // A call has room for the formulas of just one callee.
                Frame inside = enter(frame, call, callee, arguments, callees.size() == 1 ? state : null);
                addReturns(frame, call, inside, state, returns);
            }
            returns.replaceAll(way -> new Return(promises.result(target, way.value()), way.state()));
            return returns;
        }
        if (!frame.outline.changesNothing(call)) {
            frame.changeHeap(state);
        }
        if (ArrayUse.isFill(call)) {
            Value element = arguments.get(1).as(call.argument(1).type());
            Stores.update(frame, call.argument(0), state, sequence -> sequence.filledWith(element));
        }
        return List.of(new Return(promises.result(target, JdkObjects.result(frame, call, target)), state.copy()));
    }

    /** All that the call may run. None if it is not followed. */
    private static List<Routine> calleesOf(Frame frame, Expr.Call call) {
        if (!(frame.slice.follows(call) || frame.outline.resultOfHelper(call) != null)
                || JdkMethods.isOfJdk(call)
                || call.isConstructor()
                || frame.effort.isSpent()) {
            return List.of();
        }
        List<Routine> callees = new ArrayList<>(1);
        for (Method target : frame.outline.usages().targetsOf(call)) {
            Routine callee = target.routine().orElse(null);
            if (callee == null || !frame.effort.mayCall(callee, frame.callDepth)) {
                return List.of();
            }
            callees.add(callee);
        }
        return callees;
    }

    /** A call that cannot return unless the condition at this position among its arguments has this truth. */
    private record Assertion(int position, boolean truth) {}

    private static @Nullable Assertion assertionOf(Frame frame, Expr.Call call, Contract contract) {
        for (int at = 0; at < contract.requires().size(); at++) {
            Relation required = contract.requires().get(at);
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
        List<Routine> callees = mayAssert ? calleesOf(frame, call) : List.of();
        boolean onlyThrows = callees.size() == 1
                && enter(frame, call, callees.get(0), List.of(Datum.of(false)), null).jumps.since(0).stream()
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

    /** The callee starts from what the caller's state knows of the heap and of the arguments, if that is given. */
    private static Frame enter(
            Frame caller, Expr.Call call, Routine callee, List<Datum> arguments, @Nullable State known) {
        RoutineShape outline = caller.surroundings.outlineOf(callee);
        Slice slice = caller.effort.isExact()
                ? Slice.everything(callee)
                : caller.slice.follows(call) ? outline.resultSlice() : Slice.NOTHING;
        Frame frame = caller.forCallee(
                outline, known == null ? outline.formulas() : caller.formulas.inside(call, outline), slice);
        frame.calledWith(arguments);
        State state = new State(callee.localCount(), outline.premises().isWholeProgram());
        for (Local parameter : callee.parameters()) {
            boolean passed = parameter.slot() < arguments.size()
                    && References.argumentFor(parameter, call).isPresent();
            Datum argument = passed ? arguments.get(parameter.slot()) : Datum.unknown();
            frame.bind(parameter, argument.withoutElements(), state);
        }
        state.inheritFormulas(frame.formulas.isOfCallee() ? known : null);
        frame.statements.execute(callee.body(), state);
        frame.jumps.leave(callee.body(), state, Datum.unknown());
        return frame;
    }

    /** Adds the ways in which a callee that has run in this frame returns. */
    private static void addReturns(Frame caller, Expr.Call call, Frame frame, State state, List<Return> returns) {
        Routine callee = frame.routine;
        caller.noteChangesOf(frame);
        for (Jumps.Jump jump : frame.jumps.since(0)) {
            State after = state.copy();
            State exit = jump.state();
            if (frame.formulas.isOfCallee()) {
                after.resumeFormulas(exit, callee);
            } else if (exit.changedHeap()) {
                after.forgetHeap();
            }
            if (jump.exception() != null) {
                caller.jumps.raise(jump.exception(), after);
                continue;
            }
            if (call.type().isIntegral() && caller.outline.resultOfHelper(call) != null) {
                caller.noteVisit(call, new Visit(frame, exit));
            }
            new Guard(caller, call, after).assumeOfArguments(call, callee, exit);
            if (!after.isDead()) {
                returns.add(new Return(jump.value(), after));
            }
        }
    }
}
