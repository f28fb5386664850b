package dev.bitlint.gradle;

import dev.bitlint.plugin.JvmFlags;
import dev.bitlint.scan.settings.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/**
 * The runnable jar, which the plugin's jar holds as a file. So its libraries never meet those of other plugins, and a project
 * needs no repository for it.
 */
final class EngineJar {
    private EngineJar() {}

    /** Named after its content, so that builds with different versions share the folder. */
    static synchronized Path unpackBelow(Path gradleHome) {
        try (InputStream in = EngineJar.class.getResourceAsStream("bitlint.jar")) {
            byte[] content =
                    Objects.requireNonNull(in, "the plugin lacks bitlint.jar").readAllBytes();
            Path jar = gradleHome.resolve("caches/bitlint/" + UUID.nameUUIDFromBytes(content) + ".jar");
            if (Files.notExists(jar)) {
                AtomicFile.write(jar, content);
            }
            return jar;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot unpack bitlint.jar below " + gradleHome, e);
        }
    }

    static List<String> flagsOf(Path jar) {
        try (URLClassLoader engine = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            return JvmFlags.in(engine);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + jar, e);
        }
    }
}
