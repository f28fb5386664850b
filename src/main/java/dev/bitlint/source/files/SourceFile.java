package dev.bitlint.source.files;

import dev.bitlint.source.sieve.BadSourceException;
import dev.bitlint.source.sieve.Outline;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A Java file. It keeps its outline, and its text only while there is room, so that any number of them fit in memory. Thread-safe. */
public final class SourceFile {
    private final Path path;
    private final SourceFiles files;
    private volatile @Nullable String keptText;
    private volatile @Nullable Outline outline;
    private volatile @Nullable Synopsis synopsis;
    private volatile @Nullable NameFilter words;
    private @Nullable Root root;
    private @Nullable BadSourceException failure;

    SourceFile(Path path, SourceFiles files) {
        this.path = path;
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
        return kept != null ? kept : files.sources().text(path);
    }

    int charsKept() {
        String kept = keptText;
        return kept == null ? 0 : kept.length();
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
                outline = outlineOf(text);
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

    private Outline outlineOf(String text) {
        try {
            Outline made = files.outliner().outline(name(), text);
            files.sources().outlined(path, text, made);
            return made;
        } catch (BadSourceException e) {
            files.sources().outlined(path, text, null);
            throw e;
        }
    }

    Optional<Outline> outlineIfJava() {
        try {
            return Optional.of(outline());
        } catch (BadSourceException e) {
            return Optional.empty();
        }
    }

    /** Outlines the file, unless an earlier scan has. */
    public Synopsis synopsis() {
        Synopsis known = knownSynopsis();
        if (known == null) {
            Optional<Outline> made = outlineIfJava();
            known = Objects.requireNonNullElseGet(
                    knownSynopsis(), () -> made.map(Synopsis::of).orElse(Synopsis.BROKEN));
            synopsis = known;
        }
        return known;
    }

    private @Nullable Synopsis knownSynopsis() {
        Synopsis known = synopsis;
        if (known == null) {
            known = files.sources().known(path);
            if (known != null) {
                synopsis = known;
            }
        }
        return known;
    }

    /** The top-level types that it gives a package. A broken file gives none. */
    List<String> typesIn(String packageName) {
        Synopsis known = synopsis();
        return known.packageName().equals(packageName) ? known.topLevelTypes() : List.of();
    }

    /** Says no for most files without outlining them. The hash is the name's in a {@link NameSet}. */
    boolean mayMention(String name, int hash) {
        if (outline != null || knownSynopsis() != null) {
            return synopsis().names().contains(hash);
        }
        NameFilter filter = words;
        if (filter == null) {
            try {
                filter = NameFilter.of(text());
            } catch (BadSourceException e) {
                filter = NameFilter.of("");
            }
            words = filter;
        }
        return filter.mayHold(name);
    }

    /** Whether it may be under a root or name a package, which is given by its hash. It outlines nothing. */
    boolean mayReach(Root other, int packageHash) {
        if (outline == null && knownSynopsis() == null) {
            return true;
        }
        Synopsis known = synopsis();
        return !known.isBroken() && (root().equals(other) || known.packages().contains(packageHash));
    }

    /** Throws a {@link BadSourceException} if the file cannot be read or is not Java. */
    public synchronized Root root() {
        if (root == null) {
            Synopsis known = knownSynopsis();
            root = Root.of(
                    Objects.requireNonNull(path.getParent()),
                    known == null || known.isBroken() ? outline().packageName() : known.packageName());
        }
        return root;
    }
}
