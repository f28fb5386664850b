package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Contract;
import dev.bitlint.knowledge.Relation;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Shape;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** Applies a contract to one call, whose arguments have been evaluated. */
record Promises(Contract contract, Expr.Call call, List<Datum> arguments) {

    /** Whether what the contract says depends on the call's target or arguments. */
    static boolean readsOperands(Contract contract) {
        for (Contract.Promise promise : contract.promises()) {
            if (promise.relation().mentionsArguments() || !promise.conditions().isEmpty()) {
                return true;
            }
        }
        return contract.isGuard()
                || contract.has(Tag.LENGTH)
                || contract.length().isPresent();
    }

    /** Adds the range that annotations give a variable. */
    static Datum withRange(Contract declared, Datum known, Type type) {
        if (!declared.limitsResult() || !type.isIntegral()) {
            return known;
        }
        Value value = known.as(type).resize(Long.SIZE);
        return known.sharpenedBy(Datum.of(value.meet(declared.range()).orElse(value)), type);
    }

    /** Keeps the runs in which the call accepts its arguments. The others throw. */
    void assumeRequired(Frame frame, State state) {
        for (Relation required : contract.requires()) {
            if (!isNumeric(required) || holds(required)) {
                continue;
            }
            frame.jumps.raise("RuntimeException", state.copy());
            assume(required, frame, state);
            assume(required.mirrored(), frame, state);
            if (required.left() instanceof Relation.Argument left
                    && required.right() instanceof Relation.Argument right) {
                Expr first = call.argument(left.position());
                Expr second = call.argument(right.position());
                if (first.type().width() == second.type().width()) {
                    new Guard(frame, call, state).assumeRelation(first, required.operator(), second);
                }
            }
        }
    }

    private void assume(Relation relation, Frame frame, State state) {
        if (relation.left() instanceof Relation.Argument left) {
            Expr argument = call.argument(left.position());
            Optional<Value> allowed =
                    Operators.satisfying(valueOf(left), relation.operator(), valueOf(relation.right()));
            if (allowed.isEmpty()) {
                state.die();
            } else {
                new Guard(frame, call, state)
                        .assume(argument, allowed.get().resize(argument.type().width()));
            }
        }
    }

    /** Adds what the contract promises to what is otherwise known of the result. */
    Datum result(Datum target, Datum known) {
        if (contract.has(Tag.LENGTH)) {
            return Datum.of(Sequence.lengthOf(target));
        } else if (contract.length().isPresent()) {
            Datum length = arguments.get(contract.length().getAsInt());
            return length instanceof Datum.Int ? Sequence.ofLength(length.as(Type.INT)) : known;
        } else if (!contract.limitsResult() && contract.shape() == Shape.NONE) {
            return known;
        }
        Value before = known.as(call.type());
        Value result = before.resize(Long.SIZE);
        for (Contract.Promise promise : contract.promises()) {
            Relation relation = promise.relation();
            if (!promise.conditions().stream().allMatch(this::holds)) {
                continue;
            }
            if (isNumeric(relation)) {
                result = Operators.satisfying(result, relation.operator(), valueOf(relation.right()))
                        .orElse(result);
            } else if (relation.operator() == Operator.EQUAL && relation.right() instanceof Relation.Argument same) {
                return arguments.get(same.position()).withoutElements();
            }
        }
        result = result.withBits(~contract.possibleOnes(), 0).orElse(result);
        Value shaped = shaped(result.resize(before.width()));
        boolean isNumber = call.type().isIntegral() || call.type().isUnknown();
        return isNumber && !shaped.equals(before) ? Datum.of(shaped) : known;
    }

    private Value shaped(Value result) {
        Optional<Value> shaped = result.withShape(contract.shape());
        return (contract.shape() == Shape.POWER_OF_TWO ? shaped.flatMap(power -> power.without(0)) : shaped)
                .orElse(result);
    }

    private boolean holds(Relation relation) {
        return isNumeric(relation)
                && Operators.satisfying(
                                valueOf(relation.left()), relation.operator().negated(), valueOf(relation.right()))
                        .isEmpty();
    }

    private boolean isNumeric(Relation relation) {
        return isNumeric(relation.left()) && isNumeric(relation.right());
    }

    private boolean isNumeric(Relation.Operand operand) {
        return !(operand instanceof Relation.Argument argument)
                || call.argument(argument.position()).type().isIntegralOrBoolean();
    }

    private Value valueOf(Relation.Operand operand) {
        if (operand instanceof Relation.Argument argument) {
            int position = argument.position();
            return arguments.get(position).as(call.argument(position).type()).resize(Long.SIZE);
        }
        return Value.constant(Long.SIZE, ((Relation.Constant) operand).number());
    }
}
