package dev.bitlint.source.files;

import dev.bitlint.source.sieve.BadSourceException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.lang.model.SourceVersion;

/** The file system as one scan sees it, with some files replaced, added or taken away. Paths are absolute and normalised. */
public final class Disk implements Sources {
    private static final int MOST_MEGABYTES = 32;

    private final Charset encoding;
    private final Map<Path, String> overlay;
    private final Set<Path> absent;

    /** For each folder above a file of the overlay, the entries that lead to one. */
    private final Map<Path, Set<Path>> implied = new HashMap<>();

    private final Map<Path, Listing> listings = new ConcurrentHashMap<>();

    /**
     * @param overlay text to read in place of what those files hold, if they exist at all
     * @param absent files to take as deleted
     */
    public Disk(Charset encoding, Map<Path, String> overlay, Set<Path> absent) {
        this.encoding = encoding;
        this.overlay = overlay;
        this.absent = absent;
        for (Path file : overlay.keySet()) {
            for (Path entry = file, folder = file.getParent();
                    folder != null;
                    entry = folder, folder = folder.getParent()) {
                implied.computeIfAbsent(folder, unused -> new HashSet<>()).add(entry);
            }
        }
        for (Path file : absent) {
            implied.computeIfAbsent(file.getParent(), unused -> new HashSet<>());
        }
    }

    /** Whether the file system alone says what a file or folder holds. */
    public boolean isAsStored(Path path) {
        return implied.isEmpty() || !(overlay.containsKey(path) || absent.contains(path) || implied.containsKey(path));
    }

    public boolean exists(Path file) {
        return overlay.containsKey(file) || (!absent.contains(file) && Files.exists(file, LinkOption.NOFOLLOW_LINKS));
    }

    @Override
    public String text(Path file) {
        String given = overlay.get(file);
        try {
            if (absent.contains(file)) {
                throw new NoSuchFileException(file.toString());
            }
            return given != null ? given : read(file);
        } catch (NoSuchFileException e) {
            throw new BadSourceException("cannot be read: it does not exist");
        } catch (AccessDeniedException e) {
            throw new BadSourceException("cannot be read: permission denied");
        } catch (IOException e) {
            throw new BadSourceException("cannot be read: " + e.getMessage());
        }
    }

    private String read(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new BadSourceException("cannot be read: it is not a regular file");
        }
        if (attributes.size() > MOST_MEGABYTES << 20) {
            throw new BadSourceException("it is larger than the limit of " + MOST_MEGABYTES + " MB");
        }
        return new String(Files.readAllBytes(file), encoding);
    }

    @Override
    public Listing list(Path folder) {
        Listing known = listings.get(folder);
        if (known != null) {
            return known;
        }
        Set<Path> supplied = implied.getOrDefault(folder, Set.of());
        Listing listing = new Listing(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        supplied.forEach(entry -> add(entry, true, listing));
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                if (!supplied.contains(entry) && !absent.contains(entry)) {
                    add(entry, false, listing);
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            // Its types stay unknown. If its files are to be scanned, each is reported on its own.
        }
        return Objects.requireNonNullElse(listings.putIfAbsent(folder, listing), listing);
    }

    private void add(Path entry, boolean isSupplied, Listing listing) {
        String name = String.valueOf(entry.getFileName());
        if (name.endsWith(".java")) {
            listing.javaFiles().add(entry);
        } else if (SourceVersion.isIdentifier(name)) {
            if (isSupplied ? !overlay.containsKey(entry) : Files.isDirectory(entry)) {
                listing.folders().add(entry);
            }
            if (Files.isSymbolicLink(entry)) {
                listing.links().add(entry);
            }
        }
    }
}
