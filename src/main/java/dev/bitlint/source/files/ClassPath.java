package dev.bitlint.source.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * The class files of the user's class path and of the JDK. They are read as bytes and never loaded, and nothing is
 * opened until a type is asked for. An entry that cannot be read only leaves its types unknown. Thread-safe.
 */
public final class ClassPath implements AutoCloseable {
    private final List<Path> entries;
    private final Map<String, Optional<byte[]>> classes = new ConcurrentHashMap<>();
    private final List<Path> folders = new ArrayList<>();
    private final List<ZipFile> jars = new ArrayList<>();
    private final Map<String, List<ZipFile>> jarsByPackage = new HashMap<>();
    private final Set<String> packages = new HashSet<>();
    private final Set<String> asked = ConcurrentHashMap.newKeySet();
    private @Nullable Jdk jdk;

    public ClassPath(List<Path> entries) {
        this.entries = entries;
    }

    /** Indexes the jars too, on the first call. */
    public synchronized Jdk jdk() {
        if (jdk == null) {
            jdk = new Jdk();
            jdk.packages().forEach(this::addPackage);
            entries.forEach(this::index);
        }
        return jdk;
    }

    private void index(Path entry) {
        if (Files.isDirectory(entry)) {
            folders.add(entry);
            return;
        }
        try {
            ZipFile jar = new ZipFile(entry.toFile());
            jars.add(jar);
            Set<String> held = new HashSet<>();
            jar.stream()
                    .map(ZipEntry::getName)
                    .forEach(name -> held.add(name.substring(0, Math.max(0, name.lastIndexOf('/')))));
            for (String folder : held) {
                String name = folder.replace('/', '.');
                jarsByPackage.computeIfAbsent(name, unused -> new ArrayList<>()).add(jar);
                addPackage(name);
            }
        } catch (IOException e) {
            // Class paths often name files that are missing or are not jars.
        }
    }

    private void addPackage(String name) {
        if (!name.isEmpty() && packages.add(name)) {
            addPackage(DottedNames.qualifier(name));
        }
    }

    public boolean isPackage(String name) {
        jdk();
        asked.add(name + '.');
        return packages.contains(name) || inFolders(name.replace('.', '/')).anyMatch(Files::isDirectory);
    }

    /** Every question so far that the entries had a say in, for {@link #answer}. */
    public Set<String> questions() {
        return entries.isEmpty() ? Set.of() : asked;
    }

    /** The bytes of the class that was asked for, or no bytes for a package. Empty if there is no such thing. */
    public Optional<byte[]> answer(String question) {
        String name = question.substring(0, question.lastIndexOf('.')).replace('/', '.');
        if (question.endsWith(".")) {
            return isPackage(name) ? Optional.of(new byte[0]) : Optional.empty();
        }
        return find(DottedNames.qualifier(name), DottedNames.last(name));
    }

    boolean isInJavaLang(String type) {
        return find("java.lang", type).isPresent();
    }

    public Optional<byte[]> find(String packageName, String type) {
        return classes.computeIfAbsent(DottedNames.join(packageName, type), name -> {
            try {
                return read(packageName, name.replace('.', '/') + ".class");
            } catch (IOException e) {
                return Optional.empty();
            }
        });
    }

    private Optional<byte[]> read(String packageName, String entry) throws IOException {
        Optional<byte[]> inJdk = jdk().read(packageName, entry);
        if (inJdk.isPresent()) {
            return inJdk;
        }
        asked.add(entry);
        Optional<Path> inFolder = inFolders(entry).filter(Files::isRegularFile).findFirst();
        if (inFolder.isPresent()) {
            return Optional.of(Files.readAllBytes(inFolder.get()));
        }
        for (ZipFile jar : jarsByPackage.getOrDefault(packageName, List.of())) {
            ZipEntry found = jar.getEntry(entry);
            if (found != null) {
                try (InputStream in = jar.getInputStream(found)) {
                    return Optional.of(in.readAllBytes());
                }
            }
        }
        return Optional.empty();
    }

    private Stream<Path> inFolders(String entry) {
        try {
            return folders.stream().map(folder -> folder.resolve(entry)).toList().stream();
        } catch (InvalidPathException notInThisLocale) {
            return Stream.empty();
        }
    }

    @Override
    public synchronized void close() {
        for (ZipFile jar : jars) {
            try {
                jar.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
