package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** What the JDK's documentation promises of the results of its other methods. */
final class Contracts {
    private static final Set<String> ASSERTIONS = Set.of("checkArgument", "checkState", "isTrue", "verify", "state");
    private static final Set<String> ASSERTION_CLASSES = Set.of("Preconditions", "Validate", "Verify", "Assert");

    private Contracts() {}

    /** One of the common libraries' methods that throw unless their first argument is true. */
    static boolean isAssertion(Expr.Call call) {
        return ASSERTIONS.contains(call.name())
                && (ASSERTION_CLASSES.contains(call.method().owner().simpleName())
                        || call.method().owner().isUnknown());
    }

    /** Whether {@link #result} looks at the call's target or arguments. */
    static boolean readsOperands(Expr.Call call) {
        return switch (call.name()) {
            case "ordinal",
                    "length",
                    "capacity",
                    "clone",
                    "toCharArray",
                    "nextInt",
                    "nextLong",
                    "checkIndex",
                    "intValue",
                    "longValue",
                    "shortValue",
                    "byteValue",
                    "requireNonNull",
                    "copyOf",
                    "newInstance",
                    "allocate",
                    "allocateDirect" -> true;
            default -> isAtomicArray(call);
        };
    }

    private static boolean isAtomicArray(Expr.Call call) {
        String owner = call.method().owner().name();
        return call.isConstructor() && owner.startsWith("java.util.concurrent.atomic.") && owner.endsWith("Array");
    }

    static Datum result(Expr.Call call, Datum target, List<Datum> arguments) {
        Type owner = call.method().owner();
        int count = arguments.size();
        Datum last = count == 0 ? Datum.unknown() : arguments.get(count - 1);
        if (call.name().equals("values") && count == 0 && call.method().has(Trait.STATIC)) {
            OptionalInt size = call.routine().unit().enumSize(owner);
            return size.isPresent()
                    ? Sequence.ofLength(Value.constant(Integer.SIZE, size.getAsInt()))
                    : Datum.unknown();
        }
        if (call.target() != null && call.target().type().is(Type.Kind.ARRAY)) {
            return call.name().equals("clone") ? target.withoutElements() : Datum.unknown();
        }
        return switch (call.name()) {
            case "ordinal" -> count == 0 && JdkMethods.isOfJdk(call) ? ordinal(call, target) : Datum.unknown();
            case "length", "capacity" ->
                count == 0 && call.type().is(Type.Kind.INT) && JdkMethods.isOfJdk(call)
                        ? Datum.of(Sequence.lengthOf(target))
                        : Datum.unknown();
            case "size" ->
                count == 0 && isA(call, "java.util.Collection", "java.util.Map") ? atLeast(0, call) : Datum.unknown();
            case "remaining", "position", "limit", "arrayOffset" ->
                isA(call, "java.nio.Buffer") ? atLeast(0, call) : Datum.unknown();
            case "read" -> read(call);
            case "readUnsignedByte" -> isA(call, "java.io.DataInput") ? between(0, 0xFF, call) : Datum.unknown();
            case "readUnsignedShort" -> isA(call, "java.io.DataInput") ? between(0, 0xFFFF, call) : Datum.unknown();
            case "getValue" ->
                isA(call, "java.util.zip.CRC32", "java.util.zip.CRC32C", "java.util.zip.Adler32")
                        ? between(0, 0xFFFFFFFFL, call)
                        : Dates.part(call, last);
            default -> JdkMethods.isOfJdk(call) ? ofJdkItself(call, target, arguments, last) : Datum.unknown();
        };
    }

    private static Datum ofJdkItself(Expr.Call call, Datum target, List<Datum> arguments, Datum last) {
        String owner = call.method().owner().name();
        Value bound = last.as(Type.LONG);
        return switch (call.name()) {
            case "cardinality", "bitLength", "bitCount", "codePointAt", "nextClearBit" -> atLeast(0, call);
            case "indexOf", "lastIndexOf", "nextSetBit", "previousSetBit" -> atLeast(-1, call);
            case "availableProcessors" -> atLeast(1, call);
            case "currentTimeMillis" -> atLeast(0, call);
            case "nextInt", "nextLong" ->
                arguments.size() == 1 && owner.contains("Random") && bound.max() > 0
                        ? between(0, bound.max() - 1, call)
                        : Datum.unknown();
            case "checkIndex" ->
                owner.equals("java.util.Objects") && bound.max() > 0
                        ? arguments
                                .get(0)
                                .as(call.type())
                                .within(0, bound.max() - 1)
                                .map(Datum::of)
                                .orElse(Datum.unknown())
                        : Datum.unknown();
            case "intValue", "longValue", "shortValue", "byteValue" ->
                call.target() != null && call.target().type().isIntegral()
                        ? Operators.convert(target, call.target().type(), call.type())
                        : Datum.unknown();
            case "requireNonNull" ->
                arguments.isEmpty() ? Datum.unknown() : arguments.get(0).withoutElements();
            case "toCharArray" -> owner.equals("java.lang.String") ? target.withoutElements() : Datum.unknown();
            case "copyOf" -> sized(owner.equals("java.util.Arrays") && arguments.size() == 2, last);
            case "newInstance" -> sized(owner.equals("java.lang.reflect.Array") && arguments.size() == 2, last);
            case "allocate", "allocateDirect" -> sized(owner.startsWith("java.nio.") && arguments.size() == 1, last);
            case Method.CONSTRUCTOR -> sized(isAtomicArray(call), last);
            case "getBytes" ->
                arguments.size() == 1
                                && call.argument(0) instanceof Expr.FieldAccess charset
                                && charset.field().owner().is("java.nio.charset.StandardCharsets")
                                && charset.field().name().equals("US_ASCII")
                        ? Sequence.ofLength(Sequence.ANY_LENGTH)
                                .filledWith(Value.range(Integer.SIZE, 0, Byte.MAX_VALUE))
                        : Datum.unknown();
            default -> Dates.part(call, last);
        };
    }

    private static Datum sized(boolean applies, Datum length) {
        return applies && length instanceof Datum.Int ? Sequence.ofLength(length.as(Type.INT)) : Datum.unknown();
    }

    private static Datum ordinal(Expr.Call call, Datum target) {
        if (target instanceof Datum.Int) {
            return target;
        }
        Type type =
                call.target() == null ? call.routine().owner() : call.target().type();
        OptionalInt size = call.routine().unit().enumSize(type);
        return size.orElse(0) > 0 ? between(0, size.getAsInt() - 1L, call) : atLeast(0, call);
    }

    private static Datum read(Expr.Call call) {
        boolean bytes = isA(call, "java.io.InputStream", "java.io.RandomAccessFile");
        if (!bytes && !isA(call, "java.io.Reader")) {
            return Datum.unknown();
        }
        return call.arguments().isEmpty() ? between(-1, bytes ? 0xFF : 0xFFFF, call) : Datum.unknown();
    }

    private static boolean isA(Expr.Call call, String... types) {
        Type type =
                call.target() == null ? call.method().owner() : call.target().type();
        return Arrays.stream(types).anyMatch(name -> call.routine().unit().isSubtype(type, name));
    }

    private static Datum atLeast(long min, Expr.Call call) {
        return between(min, Long.MAX_VALUE, call);
    }

    private static Datum between(long min, long max, Expr.Call call) {
        return call.type().isIntegral()
                ? Datum.anyOf(call.type()).within(min, max).map(Datum::of).orElse(Datum.unknown())
                : Datum.unknown();
    }
}
