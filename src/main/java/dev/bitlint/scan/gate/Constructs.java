package dev.bitlint.scan.gate;

import dev.bitlint.api.Condition;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.source.sieve.Construct;
import java.util.Arrays;
import java.util.List;

/** Tells which constructs a node is, or a subscription's matches can be, as their bits. */
final class Constructs {
    /** For a kind of node that is no construct. */
    static final long NONE = 0;

    private static final List<Construct> OF_OPERATORS = Arrays.stream(Operator.values())
            .map(operator -> Construct.valueOf(operator.name()))
            .toList();

    private Constructs() {}

    static long of(Node node) {
        if (node instanceof Expr.Binary binary) {
            return of(binary.operator());
        }
        if (node instanceof Expr.Literal) {
            return Construct.CONSTANT.bit() | Construct.WRAPPED_LITERAL.bit();
        }
        return node instanceof Expr.FieldAccess ? Construct.CONSTANT.bit() : of(node.getClass());
    }

    static long of(Subscription subscription) {
        long constructs = of(subscription.kind());
        for (Condition condition : subscription.conditions()) {
            long asked = of(condition);
            constructs = asked == NONE ? constructs : asked;
        }
        return constructs;
    }

    @SuppressWarnings("EnumOrdinal")
    private static long of(Operator operator) {
        return OF_OPERATORS.get(operator.ordinal()).bit();
    }

    private static long of(Class<? extends Node> kind) {
        if (kind == Expr.Call.class) {
            return Construct.CALL.bit();
        } else if (kind == Expr.Cast.class) {
            return Construct.CAST.bit() | Construct.CONVERSION.bit();
        } else if (kind == Expr.ArrayAccess.class) {
            return Construct.ARRAY_ACCESS.bit();
        } else if (kind == Expr.Conditional.class) {
            return Construct.CONDITIONAL.bit();
        } else if (kind == Stmt.Switch.class || kind == Expr.Switch.class) {
            return Construct.SWITCH.bit();
        } else if (kind == Stmt.Return.class) {
            return Construct.RETURN.bit();
        }
        return kind == Stmt.Loop.class || kind == Stmt.ForEach.class ? Construct.LOOP.bit() : NONE;
    }

    private static long of(Condition condition) {
        if (condition instanceof Condition.HasOperator wanted) {
            long bits = 0;
            for (Operator operator : wanted.operators()) {
                bits |= of(operator);
            }
            return bits;
        } else if (condition instanceof Condition.Converts conversion
                && conversion.change() != Condition.Change.WIDENS) {
            return Construct.CAST.bit();
        } else if (condition instanceof Condition.IsConstant) {
            return Construct.CONSTANT.bit();
        } else if (condition instanceof Condition.IsWrappedLiteral) {
            return Construct.WRAPPED_LITERAL.bit();
        }
        return condition instanceof Condition.IsLoop ? Construct.LOOP.bit() : NONE;
    }
}
