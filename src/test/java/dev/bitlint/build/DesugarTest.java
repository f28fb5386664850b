package dev.bitlint.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;

/** Rewritten classes do what the compiler's did. */
class DesugarTest {
    public static final class Sample implements Supplier<List<Object>> {
        private record Row(boolean flag, byte low, char letter, long wide, double real, String text) {}

        private interface Greeter {
            default String greeting() {
                return Optional.of("from ").map(start -> start + name()).orElseThrow();
            }

            String name();
        }

        private static long twice(long number) {
            return number * 2;
        }

        private int own() {
            return 7;
        }

        @Override
        public List<Object> get() {
            long wide = 1L << 40;
            double real = 0.5;
            List<Object> seen = new ArrayList<>();
            seen.add(((Function<Integer, Object>) n -> wide + n + real + own()).apply(3));
            seen.add(((LongSupplier) this::own).getAsLong());
            seen.add(((Supplier<Object>) this::own).get());
            seen.add(((ToLongFunction<Character>) Sample::twice).applyAsLong('a'));
            seen.add(((ToLongFunction<Byte>) Sample::twice).applyAsLong((byte) -3));
            seen.add(((ToLongFunction<Supplier<Integer>>) Supplier::get).applyAsLong(() -> -1));
            seen.add(((IntFunction<Long>) Sample::twice).apply(Integer.MAX_VALUE));
            seen.add(((Function<String, StringBuilder>) StringBuilder::new)
                    .apply("new")
                    .toString());
            seen.add(((Greeter) () -> "here").greeting());
            ((Consumer<Object>) seen::add).accept("dropped result");
            Row row = new Row(true, (byte) -1, 'x', wide, Double.NaN, null);
            for (Object other : Arrays.asList(
                    null,
                    "another type",
                    new Row(true, (byte) -1, 'x', wide, Double.NaN, null),
                    new Row(false, (byte) -1, 'x', wide, Double.NaN, null),
                    new Row(true, (byte) -1, 'x', 0, Double.NaN, null),
                    new Row(true, (byte) -1, 'x', wide, Double.NaN, "text"))) {
                seen.add(row.equals(other));
                seen.add(other == null ? 0 : other.hashCode());
            }
            return seen;
        }
    }

    @Test
    void lambdasReferencesAndRecordsGiveTheSameResults() throws IOException, ReflectiveOperationException {
        Map<String, byte[]> entries = new HashMap<>();
        for (Class<?> type : DesugarTest.class.getNestMembers()) {
            String name = type.getName().replace('.', '/') + ".class";
            try (InputStream in = type.getResourceAsStream("/" + name)) {
                entries.put(name, in.readAllBytes());
            }
        }
        Desugar.rewrite(entries);
        Desugar.rewrite(entries);
        entries.forEach((name, bytes) -> assertFalse(
                !name.endsWith("Test.class")
                        && new String(bytes, StandardCharsets.ISO_8859_1).contains("LambdaMetafactory"),
                name));
        ClassLoader loader = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) {
                byte[] bytes = entries.get(name.replace('.', '/') + ".class");
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        Supplier<?> rewritten = (Supplier<?>)
                loader.loadClass(Sample.class.getName()).getConstructor().newInstance();
        assertEquals(new Sample().get(), rewritten.get());
    }
}
