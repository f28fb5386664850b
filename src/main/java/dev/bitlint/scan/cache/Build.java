package dev.bitlint.scan.cache;

import dev.bitlint.scan.settings.RuleCatalog;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The code that works results out: bitlint, its libraries, added rules with theirs, and the JDK. */
final class Build {
    private final List<Path> entries;
    private final long stamp;
    private @Nullable Long digest;

    private Build(List<Path> entries) {
        this.entries = entries;
        stamp = Stamps.ofAll(entries);
    }

    /** Empty if some of it comes from elsewhere than files, so that a change could not be seen. */
    static Optional<Build> of(RuleCatalog catalog) {
        Set<ClassLoader> loaders = new LinkedHashSet<>(List.of(Build.class.getClassLoader()));
        loaders.addAll(catalog.loaders());
        List<Path> entries = new ArrayList<>();
        for (ClassLoader loader : loaders) {
            if (loader instanceof URLClassLoader listed) {
                for (URL url : listed.getURLs()) {
                    try {
                        entries.add(Path.of(url.toURI()));
                    } catch (URISyntaxException | RuntimeException notAFile) {
                        return Optional.empty();
                    }
                }
            } else if (loader.equals(ClassLoader.getSystemClassLoader())) {
                for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                    entries.add(Path.of(entry).toAbsolutePath());
                }
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(new Build(entries));
    }

    static String jdk() {
        return String.join(
                " ",
                System.getProperty("java.home"),
                System.getProperty("java.vendor"),
                System.getProperty("java.runtime.version"));
    }

    long stamp() {
        return stamp;
    }

    /** Reads all of it, unless the stamp shows it to be the same as when it had the digest that is given. */
    boolean is(long earlierStamp, long earlierDigest) throws IOException {
        if (Stamps.agree(earlierStamp, stamp)) {
            digest = earlierDigest;
        }
        return digest() == earlierDigest;
    }

    long digest() throws IOException {
        if (digest == null) {
            Digest all = new Digest();
            byte[] chunk = new byte[1 << 16];
            for (Path file : Stamps.filesIn(entries)) {
                if (!Files.isRegularFile(file)) {
                    all.add(0);
                    continue;
                }
                try (InputStream in = Files.newInputStream(file)) {
                    for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                        all.add(chunk, count);
                    }
                }
                all.add(Files.size(file));
            }
            digest = all.value();
        }
        return digest;
    }

    /** If not, the classes in use may be of another build than the files. */
    boolean isAsLoaded() {
        return stamp == Stamps.NONE || stamp == Stamps.ofAll(entries);
    }
}
