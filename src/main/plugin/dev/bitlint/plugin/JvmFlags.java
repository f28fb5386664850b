package dev.bitlint.plugin;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The launcher's JVM flags, under which a scan takes about half the processor time. */
public final class JvmFlags {
    private JvmFlags() {}

    /** Reads them from bitlint's jar, which the loader must see. */
    public static List<String> in(ClassLoader engine) {
        // The JVM refuses to start with two collectors.
        boolean hasCollector = Stream.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
                .map(System::getenv)
                .anyMatch(
                        options -> options != null && options.matches("(?s).*-XX:\\+Use(Serial|G1|Z|Shenandoah)GC.*"));
        return (hasCollector ? Stream.of("compiler") : Stream.of("compiler", "collector"))
                .flatMap(name ->
                        read(engine, "dev/bitlint/plugin/" + name + ".flags").lines())
                .filter(line -> line.startsWith("-"))
                .toList();
    }

    private static String read(ClassLoader engine, String resource) {
        try (InputStream in = Objects.requireNonNull(engine.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + resource, e);
        }
    }
}
