package dev.bitlint.source.files;

import dev.bitlint.source.sieve.BadSourceException;
import dev.bitlint.source.sieve.Outline;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A Java file. It keeps its outline, and its text only while there is room, so that any number of them fit in memory. Thread-safe. */
public final class SourceFile {
    private static final int MOST_MEGABYTES = 32;

    private final Path path;
    private final SourceFiles files;
    private volatile @Nullable String keptText;
    private volatile @Nullable Outline outline;
    private volatile @Nullable NameFilter names;
    private @Nullable Root root;
    private @Nullable BadSourceException failure;

    SourceFile(Path path, @Nullable String overlay, SourceFiles files) {
        this.path = path;
        this.keptText = overlay;
        this.files = files;
    }

    public Path path() {
        return path;
    }

    public String name() {
        return String.valueOf(path.getFileName());
    }

    /** Throws a {@link BadSourceException} if the file cannot be read. */
    public String text() {
        String kept = keptText;
        if (kept != null) {
            return kept;
        }
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw new BadSourceException("cannot be read: it is not a regular file");
            }
            if (attributes.size() > MOST_MEGABYTES << 20) {
                throw new BadSourceException("it is larger than the limit of " + MOST_MEGABYTES + " MB");
            }
            return new String(Files.readAllBytes(path), files.encoding());
        } catch (NoSuchFileException e) {
            throw new BadSourceException("cannot be read: it does not exist");
        } catch (AccessDeniedException e) {
            throw new BadSourceException("cannot be read: permission denied");
        } catch (IOException e) {
            throw new BadSourceException("cannot be read: " + e.getMessage());
        }
    }

    /** The text that the outline describes. */
    public String outlinedText() {
        String text = text();
        if (text.length() != outline().length()) {
            throw new BadSourceException(name() + " changed during the scan");
        }
        return text;
    }

    /** Throws a {@link BadSourceException} if the file cannot be read or is not Java. */
    public Outline outline() {
        Outline known = outline;
        return known != null ? known : read();
    }

    private synchronized Outline read() {
        if (outline == null && failure == null) {
            try {
                String text = text();
                outline = files.outliner().outline(name(), text);
                if (files.hasRoomFor(text)) {
                    keptText = text;
                }
            } catch (BadSourceException e) {
                failure = e;
            }
        }
        if (outline == null) {
            throw Objects.requireNonNull(failure);
        }
        return outline;
    }

    Optional<Outline> outlineIfJava() {
        try {
            return Optional.of(outline());
        } catch (BadSourceException e) {
            return Optional.empty();
        }
    }

    /** The top-level types that it gives a package. A broken file gives none. */
    List<String> typesIn(String packageName) {
        return outlineIfJava()
                .filter(known -> known.packageName().equals(packageName))
                .map(Outline::topLevelTypes)
                .orElse(List.of());
    }

    /** Whether its code has the name. A broken file has none. Most files can say no without being outlined. */
    boolean mentions(String name) {
        NameFilter filter = names;
        if (filter == null) {
            Outline known = outline;
            try {
                filter = known != null ? NameFilter.of(known) : NameFilter.of(text());
            } catch (BadSourceException e) {
                filter = NameFilter.of("");
            }
            names = filter;
        }
        return filter.mayHold(name)
                && outlineIfJava().filter(known -> known.mentions(name)).isPresent();
    }

    public synchronized Root root() {
        if (root == null) {
            root = Root.of(Objects.requireNonNull(path.getParent()), outline().packageName());
        }
        return root;
    }
}
