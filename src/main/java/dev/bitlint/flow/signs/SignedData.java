package dev.bitlint.flow.signs;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Names;
import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.Set;

/** Whether a value that its type lets be negative can be expected to be so. */
public final class SignedData {
    private static final Set<String> TABLES = Set.of("table", "alphabet", "lookup");

    private SignedData() {}

    public static boolean isNegativeInPractice(Flow flow, Expr signed) {
        Value value = flow.value(signed);
        if (signed.type().is(Type.Kind.INT)) {
            return Negativity.of(flow, signed)
                    .filter(reason -> reason.kind() != Negativity.Kind.DIFFERENCE)
                    .isPresent();
        }
        // A value just below zero marks "none", and is usually tested for.
        return (value.max() < 0 || value.min() < -Byte.SIZE)
                && flow.sources(signed).stream()
                        .anyMatch(source -> flow.value(source).mayBeNegative()
                                && (source.type().is(Type.Kind.BYTE)
                                        ? isRawByte(flow, source)
                                        : isFullShort(flow, source, signed.routine())));
    }

    /** Data may hold any byte, but a counter stays small, and so does a table unless it is seen not to. */
    private static boolean isRawByte(Flow flow, Expr source) {
        if (source instanceof Expr.Cast cast
                && cast.operand() instanceof Expr.Binary step
                && step.is(Operator.ADD)
                && flow.constant(step.right()).isPresent()) {
            return false;
        }
        return !isLookedUp(flow, source)
                || (flow.value(source).min() < -Byte.SIZE && !flow.value(source).equals(Datum.anyOf(source.type())));
    }

    /** Most shorts are small numbers kept in little room. Those that are read, passed in or built from bits are not. */
    private static boolean isFullShort(Flow flow, Expr source, Routine user) {
        if (source instanceof Expr.Cast cast) {
            return cast.all(Expr.Binary.class).stream().anyMatch(part -> setsTopBit(flow, part))
                    || flow.value(cast).max() < 0;
        }
        return (source instanceof Expr.Call call && call.name().matches("(read|get)Short(LE|BE)?"))
                || (source instanceof Expr.LocalAccess access
                        && access.routine().equals(user)
                        && access.isParameter());
    }

    private static boolean setsTopBit(Flow flow, Expr.Binary part) {
        long constant = flow.constant(part.right()).orElse(0);
        return part.is(Operator.SHIFT_LEFT)
                ? constant == Byte.SIZE
                : (part.is(Operator.XOR) || part.is(Operator.OR)) && (short) constant < 0;
    }

    /** An element of an array that is indexed by data rather than by position. */
    static boolean isLookedUp(Flow flow, Expr value) {
        if (!(value instanceof Expr.ArrayAccess element)) {
            return false;
        }
        Expr index = flow.localDefinition(element.index());
        return (element.array() instanceof Expr.FieldAccess access
                        && access.field().isStaticFinal())
                || Names.hasAny(Names.of(element), TABLES)
                || index.type().is(Type.Kind.CHAR)
                || index instanceof Expr.ArrayAccess
                || (index instanceof Expr.Binary field
                        && (field.operator().isRightShift()
                                || (field.is(Operator.AND)
                                        && flow.constant(field.right()).isPresent())));
    }
}
