package dev.bitlint.knowledge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.StringWriter;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

/** Holds the shipped contracts against the running JVM, and against those libraries that the tests have. */
class JdkContractsTest {
    private static final int ROUNDS = 1500;
    private static final int NEWEST_JDK = 25;

    /** What Java 17 lacks. */
    private static final Set<String> NEWER = Set.of("clamp", "asSlice", "asReadOnly");

    private static final Map<Class<?>, Integer> BYTES = Map.of(
            byte.class, 1, short.class, 2, char.class, 2, int.class, 4, float.class, 4, long.class, 8, double.class, 8);

    private final Samples samples = new Samples();

    static List<Entry> entries() {
        return ShippedContracts.FILES.stream()
                .flatMap(file -> ShippedContracts.parse(ShippedContracts.textOf(file), file).stream())
                .sorted(Comparator.comparing(entry -> entry.signature().name()))
                .toList();
    }

    @Test
    void askingByNameGivesWhatParsingTheWholeFilesDoes() {
        Entry.byName(entries()).forEach((name, entries) -> assertEquals(entries, ShippedContracts.named(name), name));
    }

    static List<Class<?>> ownersOf(Entry entry) {
        List<Class<?>> owners = new ArrayList<>();
        for (String owner : entry.owners()) {
            try {
                owners.add(Class.forName(owner, false, JdkContractsTest.class.getClassLoader()));
            } catch (ClassNotFoundException e) {
                assertTrue(!owner.startsWith("java.") || owner.startsWith("java.lang.foreign."), owner);
            }
        }
        return owners;
    }

    static <T extends Executable> List<T> matching(Signature signature, T[] members) {
        List<String> types = signature.types();
        return Arrays.stream(members)
                .filter(member -> signature.name().equals(member instanceof Method ? member.getName() : "<init>"))
                .filter(member -> signature.isOpen()
                        ? member.getParameterCount() >= types.size()
                        : member.getParameterCount() == types.size())
                .filter(member -> IntStream.range(0, types.size())
                        .allMatch(at -> Set.of("_", member.getParameterTypes()[at].getSimpleName())
                                .contains(types.get(at))))
                .sorted(Comparator.comparing(Executable::toString))
                .toList();
    }

    static String nameOf(Entry entry) {
        return entry.owners().get(0) + "#" + entry.signature().name()
                + entry.signature().types();
    }

    @Test
    void everyEntryNamesAMethod() {
        List<String> unknown = new ArrayList<>();
        for (Entry entry : entries()) {
            Signature signature = entry.signature();
            List<Class<?>> owners = ownersOf(entry);
            boolean exists = owners.stream()
                    .flatMap(owner -> owner == Collection.class ? Stream.of(LinkedList.class) : Stream.of(owner))
                    .anyMatch(owner -> owner == VarHandle.class
                            ? Arrays.stream(VarHandle.AccessMode.values())
                                    .anyMatch(mode -> mode.methodName().equals(signature.name()))
                            : !matching(signature, owner.getMethods()).isEmpty()
                                    || !matching(signature, owner.getConstructors())
                                            .isEmpty());
            boolean mayBeAbsent = owners.size() < entry.owners().size()
                    || (Runtime.version().feature() < NEWEST_JDK && NEWER.contains(signature.name()));
            if (!exists && !mayBeAbsent) {
                unknown.add(nameOf(entry));
            }
        }
        assertEquals(List.of(), unknown);
    }

    @Test
    void whatReturnsKeepsItsContract() throws IllegalAccessException {
        Set<String> untried = new TreeSet<>();
        for (Entry entry : entries()) {
            Contract contract = entry.contract();
            if (contract.promises().isEmpty() && !contract.isGuard()) {
                continue;
            }
            LongSummaryStatistics results = new LongSummaryStatistics();
            for (Class<?> owner : ownersOf(entry)) {
                for (Method method : matching(entry.signature(), owner.getMethods())) {
                    for (Supplier<Object> receiver : receiversOf(owner, method)) {
                        for (int round = 0; round < ROUNDS; round++) {
                            call(method, receiver.get(), contract, results);
                        }
                    }
                }
            }
            if (results.getCount() == 0 && entry.owners().get(0).startsWith("java.")) {
                untried.add(entry.signature().name());
            } else if (entry.owners().get(0).matches("java.time.*|java.util.Calendar")) {
                assertIsTight(entry, results);
            }
        }
        // These need an open socket or a newer JDK.
        untried.removeAll(Set.of("getLocalPort", "byteSize", "clamp"));
        assertEquals(Set.of(), untried);
    }

    private List<Supplier<Object>> receiversOf(Class<?> owner, Method method) {
        return Modifier.isStatic(method.getModifiers())
                ? List.of(() -> null)
                : samples.receivers().stream()
                        .filter(receiver -> owner.isInstance(receiver.get()))
                        .toList();
    }

    private void call(Method method, Object receiver, Contract contract, LongSummaryStatistics results)
            throws IllegalAccessException {
        Object[] arguments =
                Arrays.stream(method.getParameterTypes()).map(samples::argument).toArray();
        // A bit set grows to hold any index.
        if (receiver instanceof BitSet
                && arguments.length > 0
                && arguments[0] instanceof Integer index
                && index > 1000) {
            return;
        }
        Object result;
        try {
            result = method.invoke(receiver, arguments);
        } catch (InvocationTargetException | IllegalArgumentException refused) {
            return;
        }
        Supplier<String> message = () -> method + " gave " + result + " for " + Arrays.toString(arguments);
        for (Relation required : contract.requires()) {
            assertTrue(holds(required, arguments, result), message);
        }
        boolean applies = contract.promises().isEmpty();
        for (Contract.Promise promise : contract.promises()) {
            if (promise.conditions().stream().allMatch(condition -> holds(condition, arguments, result))) {
                assertTrue(holds(promise.relation(), arguments, result), message);
                applies = true;
            }
        }
        if (applies) {
            results.accept(result instanceof Number number ? number.longValue() : 0);
        }
    }

    /** A range that is too wide raises false alarms. Some calendars have a month more than the one that is tried. */
    private static void assertIsTight(Entry entry, LongSummaryStatistics results) {
        for (Contract.Promise promise : entry.contract().promises()) {
            long bound = ((Relation.Constant) promise.relation().right()).number();
            long gap = Math.min(Math.abs(bound - results.getMin()), Math.abs(bound - results.getMax()));
            assertTrue(
                    gap <= (results.getMax() - results.getMin()) / 10,
                    () -> nameOf(entry) + " stays far from " + bound);
        }
    }

    static boolean holds(Relation relation, Object[] arguments, Object result) {
        Object left = valueOf(relation.left(), arguments, result);
        Object right = valueOf(relation.right(), arguments, result);
        int order = left instanceof Number a && right instanceof Number b
                ? Long.compare(a.longValue(), b.longValue())
                : left.equals(right) ? 0 : 1;
        return switch (relation.operator()) {
            case LESS -> order < 0;
            case LESS_OR_EQUAL -> order <= 0;
            case GREATER -> order > 0;
            case GREATER_OR_EQUAL -> order >= 0;
            case EQUAL -> order == 0;
            default -> order != 0;
        };
    }

    private static Object valueOf(Relation.Operand operand, Object[] arguments, Object result) {
        Object value = operand instanceof Relation.Argument argument
                ? arguments[argument.position()]
                : operand instanceof Relation.Constant constant ? constant.number() : result;
        return value instanceof Boolean truth ? Integer.valueOf(truth ? 1 : 0) : value;
    }

    @Test
    void whatIsMadeHasTheLengthThatWasAskedFor() throws ReflectiveOperationException {
        Set<String> untried = new TreeSet<>();
        for (Entry entry : entries()) {
            int position = entry.contract().length().orElse(-1);
            if (position < 0 || !entry.owners().get(0).startsWith("java.")) {
                continue;
            }
            List<Executable> makers = new ArrayList<>();
            for (Class<?> owner : ownersOf(entry)) {
                makers.addAll(matching(entry.signature(), owner.getMethods()));
                makers.addAll(matching(entry.signature(), owner.getConstructors()));
            }
            for (Executable maker : makers) {
                Object[] arguments = Arrays.stream(maker.getParameterTypes())
                        .map(type -> type.isArray() ? Array.newInstance(type.componentType(), 3) : int.class)
                        .toArray();
                arguments[position] = 5;
                Object made = maker instanceof Method method
                        ? method.invoke(null, arguments)
                        : ((Constructor<?>) maker).newInstance(arguments);
                assertEquals(5, lengthOf(made), maker::toString);
            }
            if (makers.isEmpty()) {
                untried.add(nameOf(entry));
            }
        }
        assertEquals(Set.of(), untried);
    }

    private static Object lengthOf(Object made) throws ReflectiveOperationException {
        if (made.getClass().isArray()) {
            return Array.getLength(made);
        }
        return made instanceof Buffer buffer
                ? buffer.capacity()
                : made.getClass().getMethod("length").invoke(made);
    }

    @Test
    void accessorsMoveAsManyBytesAsTheySay() throws ReflectiveOperationException {
        int tried = 0;
        for (Entry entry : entries()) {
            Accessor accessor = entry.contract().accessor().orElse(null);
            if (accessor == null
                    || accessor.width() == 0
                    || !entry.owners().get(0).matches("(java|sun|jdk)\\..*")) {
                continue;
            }
            for (Class<?> owner : ownersOf(entry)) {
                for (Method method : matching(entry.signature(), owner.getMethods())) {
                    assertEquals(accessor.width(), bytesMovedBy(method, accessor), method::toString);
                    tried++;
                }
            }
        }
        assertTrue(tried > 100);
    }

    private static int bytesMovedBy(Method method, Accessor accessor) throws ReflectiveOperationException {
        Object[] zeros = Arrays.stream(method.getParameterTypes())
                .map(type -> Array.get(Array.newInstance(type, 1), 0))
                .toArray();
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        ByteArrayInputStream source = new ByteArrayInputStream(new byte[Long.BYTES]);
        ByteBuffer buffer = ByteBuffer.allocate(Long.BYTES);
        for (Object receiver : List.of(new DataOutputStream(sink), new DataInputStream(source), buffer)) {
            if (accessor.offsetPosition() < 0 && method.getDeclaringClass().isInstance(receiver)) {
                method.invoke(receiver, zeros);
                return sink.size() + (Long.BYTES - source.available()) + buffer.position();
            }
        }
        return method.getName().equals("read")
                ? 1
                : BYTES.get(
                        accessor.writes()
                                ? method.getParameterTypes()[accessor.valuePosition()]
                                : method.getReturnType());
    }

    @Test
    void writersKeepTheBitsThatTheySay() throws ReflectiveOperationException {
        for (Entry entry : entries()) {
            Integer kept = entry.contract().keptBits().get(0);
            if (kept != null && entry.owners().get(0).startsWith("java.")) {
                List<Method> methods = ownersOf(entry).stream()
                        .flatMap(owner -> matching(entry.signature(), owner.getMethods()).stream())
                        .toList();
                assertFalse(methods.isEmpty());
                for (Method method : methods) {
                    assertEquals(written(method, 0), written(method, -1 << kept), method::toString);
                    assertNotEquals(written(method, 0), written(method, 1 << (kept - 1)), method::toString);
                }
            }
        }
    }

    private static String written(Method method, int value) throws ReflectiveOperationException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        StringWriter text = new StringWriter();
        CRC32 checksum = new CRC32();
        for (Object receiver : List.of(new DataOutputStream(bytes), text, checksum)) {
            if (method.getDeclaringClass().isInstance(receiver)) {
                method.invoke(receiver, value);
            }
        }
        return Arrays.toString(bytes.toByteArray()) + text + checksum.getValue();
    }
}
