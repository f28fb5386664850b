package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.OptionalInt;

/** The methods of enums, arrays, boxes and strings whose results take more to say than a contract can. */
final class JdkObjects {
    private JdkObjects() {}

    /** Whether {@link #result} looks at the call's target. */
    static boolean readsTarget(Expr.Call call) {
        return switch (call.name()) {
            case "ordinal", "hashCode", "clone", "toCharArray", "intValue", "longValue", "shortValue", "byteValue" ->
                true;
            default -> false;
        };
    }

    static Datum result(Frame frame, Expr.Call call, Datum target) {
        Type owner = call.method().owner();
        Type receiver =
                call.target() == null ? call.routine().owner() : call.target().type();
        if (call.name().equals("values")
                && call.arguments().isEmpty()
                && call.method().has(Trait.STATIC)) {
            OptionalInt size = call.routine().unit().enumSize(owner);
            return size.isPresent()
                    ? Sequence.ofLength(Value.constant(Integer.SIZE, size.getAsInt()))
                    : Datum.unknown();
        } else if (receiver.is(Type.Kind.ARRAY)) {
            return call.name().equals("clone") ? target.withoutElements() : Datum.unknown();
        }
        return switch (call.name()) {
            case "ordinal" -> owner.is("java.lang.Enum") ? ordinal(call, receiver, target) : Datum.unknown();
            case "intValue", "longValue", "shortValue", "byteValue" ->
                receiver.isIntegral() ? Operators.convert(target, receiver, call.type()) : Datum.unknown();
            case "hashCode" -> hashCode(frame, call, target);
            case "toCharArray" -> owner.is("java.lang.String") ? target.withoutElements() : Datum.unknown();
            case "getBytes" -> owner.is("java.lang.String") ? bytesOfText(call) : Datum.unknown();
            default -> Datum.unknown();
        };
    }

    private static Datum ordinal(Expr.Call call, Type type, Datum target) {
        if (target instanceof Datum.Int) {
            return target;
        }
        int size = call.routine().unit().enumSize(type).orElse(0);
        return size > 0 ? Datum.of(Value.range(Integer.SIZE, 0, size - 1L)) : Datum.unknown();
    }

    private static Datum hashCode(Frame frame, Expr.Call call, Datum target) {
        Expr object = call.target() != null ? call.target() : call.arguments().size() == 1 ? call.argument(0) : null;
        if (object == null || !JdkMethods.isOfJdk(call)) {
            return Datum.unknown();
        } else if (object.type().is(Type.Kind.BOOLEAN)) {
            return Datum.of(Value.constant(Integer.SIZE, Boolean.hashCode(true))
                    .join(Value.constant(Integer.SIZE, Boolean.hashCode(false))));
        } else if (object.type().isIntegral() && call.target() != null) {
            return Datum.of(JdkMethods.hashOf(target.as(object.type())));
        }
        Formula formula = frame.formulas.of(object);
        return formula != null && formula.constant() instanceof String text && Datum.isDecoded(text)
                ? Datum.of(Value.constant(Integer.SIZE, text.hashCode()))
                : Datum.unknown();
    }

    private static Datum bytesOfText(Expr.Call call) {
        return call.arguments().size() == 1
                        && call.argument(0) instanceof Expr.FieldAccess charset
                        && charset.field().owner().is("java.nio.charset.StandardCharsets")
                        && charset.field().name().equals("US_ASCII")
                ? Sequence.ofLength(Sequence.ANY_LENGTH).filledWith(Value.range(Integer.SIZE, 0, Byte.MAX_VALUE))
                : Datum.unknown();
    }
}
