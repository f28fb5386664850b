package dev.bitlint.knowledge;

import static dev.bitlint.knowledge.JdkContractsTest.holds;
import static dev.bitlint.knowledge.JdkContractsTest.matching;
import static dev.bitlint.knowledge.JdkContractsTest.nameOf;
import static dev.bitlint.knowledge.JdkContractsTest.ownersOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.hash.HashCode;
import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import dev.bitlint.value.Shape;
import io.netty.buffer.CompositeByteBuf;
import io.netty.buffer.Unpooled;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import okio.Buffer;
import org.junit.jupiter.api.Test;

/** Holds the shipped contracts of other libraries than the JDK against those libraries. */
class LibraryContractsTest {
    private static final int ROUNDS = 300;

    private static final Map<Class<?>, Integer> BYTES = Map.of(
            byte.class, 1, short.class, 2, char.class, 2, int.class, 4, float.class, 4, long.class, 8, double.class, 8);

    /** Each makes a reader of some bytes. */
    private static final List<Function<byte[], Object>> READERS = List.of(
            LibraryContractsTest::netty,
            bytes -> new Buffer().write(bytes),
            okio.ByteString::of,
            ByteString::copyFrom,
            CodedInputStream::newInstance);

    private final Random random = new Random(1);
    private final Samples samples = new Samples();

    private record Claim(Entry entry, Method method) {
        Contract contract() {
            return entry.contract();
        }
    }

    private static List<Entry> entries() {
        return JdkContractsTest.entries().stream()
                .filter(entry -> !entry.owners().get(0).matches("(javax?|sun|jdk)\\..*"))
                .toList();
    }

    private static List<Claim> claims() {
        return entries().stream()
                .flatMap(entry -> ownersOf(entry).stream()
                        .flatMap(owner -> matching(entry.signature(), owner.getMethods()).stream())
                        .distinct()
                        .map(method -> new Claim(entry, method)))
                .toList();
    }

    private static CompositeByteBuf netty(byte[] bytes) {
        return Unpooled.compositeBuffer().addComponent(true, Unpooled.wrappedBuffer(bytes));
    }

    /** Its buffers need access to the JDK's internals, so they are judged by their signatures. */
    private static boolean isAgronaBuffer(Method method) {
        return method.getDeclaringClass().getName().matches("org\\.agrona\\..*Buffer");
    }

    @Test
    void everyOwnerAndMethodExists() {
        List<Claim> claims = claims();
        for (Entry entry : entries()) {
            assertEquals(
                    entry.owners(), ownersOf(entry).stream().map(Class::getName).toList());
            assertTrue(claims.stream().anyMatch(claim -> claim.entry().equals(entry)), nameOf(entry));
        }
    }

    @Test
    void everyOverloadHasTheStatedResultType() {
        List<Claim> typed = claims().stream()
                .filter(claim -> !claim.entry().signature().result().isUnknown())
                .toList();

        assertFalse(typed.isEmpty());
        for (Claim claim : typed) {
            assertEquals(
                    claim.method().getReturnType().getName(),
                    claim.entry().signature().result().name(),
                    claim.method()::toString);
        }
    }

    @Test
    void whatReturnsKeepsItsContract() throws IllegalAccessException {
        for (Claim claim : claims()) {
            Contract contract = claim.contract();
            Method method = claim.method();
            boolean saysNothing =
                    contract.promises().isEmpty() && !contract.isGuard() && contract.shape() == Shape.NONE;
            if (saysNothing || isAgronaBuffer(method) || takesFractions(method)) {
                continue;
            }
            int returned = 0;
            for (int round = 0; round < ROUNDS; round++) {
                Object[] arguments = Arrays.stream(method.getParameterTypes())
                        .map(this::argument)
                        .toArray();
                try {
                    assertKeeps(claim, arguments, method.invoke(reader(method, bytes()), arguments));
                    returned++;
                } catch (InvocationTargetException refused) {
                    assertTrue(refused.getCause() instanceof Exception, method::toString);
                }
            }
            assertTrue(returned > 0, method + " never returned");
        }
    }

    private static boolean takesFractions(Method method) {
        return Arrays.stream(method.getParameterTypes()).anyMatch(type -> type == float.class || type == double.class);
    }

    private static void assertKeeps(Claim claim, Object[] arguments, Object result) {
        String call = claim.method() + " gave " + result + " for " + Arrays.toString(arguments);
        List<Relation> relations = new ArrayList<>(claim.contract().requires());
        claim.contract().promises().stream()
                .filter(promise -> promise.conditions().stream().allMatch(when -> holds(when, arguments, result)))
                .forEach(promise -> relations.add(promise.relation()));
        relations.forEach(relation -> assertTrue(holds(relation, arguments, result), call));
        if (claim.contract().shape() == Shape.POWER_OF_TWO) {
            assertEquals(
                    1, result instanceof Integer bits ? Integer.bitCount(bits) : Long.bitCount((Long) result), call);
        }
    }

    @Test
    void readersDependOnAsManyBytesAsTheySay() throws ReflectiveOperationException {
        for (Claim claim : claims()) {
            Accessor accessor = claim.contract().accessor().orElse(null);
            Method method = claim.method();
            if (accessor != null && isAgronaBuffer(method)) {
                Class<?> moved = accessor.writes()
                        ? method.getParameterTypes()[accessor.valuePosition()]
                        : method.getReturnType();
                assertEquals(accessor.width(), BYTES.get(moved), method::toString);
            } else if (accessor != null && !accessor.writes()) {
                List<Integer> read = new ArrayList<>();
                for (int at = 0; at < 2 * Long.BYTES; at++) {
                    byte[] bytes = new byte[2 * Long.BYTES];
                    bytes[at] = 1;
                    if (((Number) method.invoke(reader(method, bytes), atStart(method, bytes))).longValue() != 0) {
                        read.add(at);
                    }
                }
                assertEquals(IntStream.range(0, accessor.width()).boxed().toList(), read, method::toString);
            }
        }
    }

    @Test
    void writersFillAsManyBytesAndKeepAsManyBitsAsTheySay() throws ReflectiveOperationException {
        for (Claim claim : claims()) {
            Accessor accessor =
                    claim.contract().accessor().filter(Accessor::writes).orElse(null);
            Method method = claim.method();
            if (accessor == null || isAgronaBuffer(method)) {
                continue;
            }
            int value = accessor.valuePosition();
            byte[] filled = new byte[2 * Long.BYTES];
            Arrays.fill(filled, 0, accessor.width(), (byte) -1);
            assertArrayEquals(filled, written(method, value, -1), method::toString);
            Integer kept = claim.contract().keptBits().get(value);
            if (kept != null) {
                assertArrayEquals(written(method, value, 0), written(method, value, -1 << kept), method::toString);
                assertFalse(
                        Arrays.equals(written(method, value, 0), written(method, value, 1 << (kept - 1))),
                        method::toString);
            }
        }
    }

    private static byte[] written(Method method, int position, int value) throws ReflectiveOperationException {
        byte[] bytes = new byte[2 * Long.BYTES];
        Object[] arguments = atStart(method, bytes);
        Class<?> type = method.getParameterTypes()[position];
        arguments[position] = type == byte.class
                ? (Object) (byte) value
                : type == short.class ? (Object) (short) value : (Object) value;
        Buffer sink = new Buffer();
        List<Object> writers = List.of(netty(bytes).clear(), sink, CodedOutputStream.newInstance(bytes));
        method.invoke(receiver(method, writers).orElse(null), arguments);
        return sink.size() > 0 ? Arrays.copyOf(sink.readByteArray(), bytes.length) : bytes;
    }

    private static Object reader(Method method, byte[] bytes) {
        return receiver(
                        method,
                        READERS.stream().map(reader -> reader.apply(bytes)).toList())
                .orElse(null);
    }

    /** Empty for a static method. */
    private static Optional<Object> receiver(Method method, List<Object> candidates) {
        return Modifier.isStatic(method.getModifiers())
                ? Optional.empty()
                : Optional.of(candidates.stream()
                        .filter(method.getDeclaringClass()::isInstance)
                        .findFirst()
                        .orElseThrow(() -> new AssertionError("nothing to call " + method + " on")));
    }

    /** The storage, and offset 0. */
    private static Object[] atStart(Method method, byte[] bytes) {
        return Arrays.stream(method.getParameterTypes())
                .map(type -> type == byte[].class ? bytes : (Object) 0)
                .toArray();
    }

    private Object argument(Class<?> type) {
        if (type == RoundingMode.class) {
            return random.nextBoolean() ? RoundingMode.FLOOR : RoundingMode.CEILING;
        } else if (type == byte.class || type == short.class || type == char.class) {
            return type == char.class ? (Object) 'c' : (Object) (byte) random.nextInt();
        } else if (type == InputStream.class) {
            return new ByteArrayInputStream(bytes());
        } else if (type == HashCode.class) {
            return HashCode.fromLong(random.nextLong());
        }
        return samples.argument(type);
    }

    private byte[] bytes() {
        return (byte[]) samples.argument(byte[].class);
    }
}
