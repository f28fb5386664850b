package dev.bitlint.scan.git;

import dev.bitlint.finding.Region;
import dev.bitlint.scan.settings.PathText;
import dev.bitlint.scan.settings.ProjectFiles;
import dev.bitlint.scan.settings.ScanException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What differs between the work tree and its merge base with a ref. */
public final class Changes {
    private static final Pattern INDEX_ENTRY =
            Pattern.compile("(?s)\\d+ (\\w+) 0\\t.*\\n +mtime: (\\d+):(\\d+)\\n.*\\n +size: (\\d+)\\t.*");

    /**
     * @param edited each edited or renamed file, and the id of its content at the merge base
     * @param added new files, tracked or not
     * @param renamed the earlier path of each renamed file
     */
    private record Repository(Git git, Map<String, String> edited, Set<String> added, Map<String, String> renamed) {
        static Repository read(Git git, String ref) {
            Repository changes = new Repository(git, new HashMap<>(), new HashSet<>(), new HashMap<>());
            Iterator<String> fields = git.run(
                            "diff",
                            "--raw",
                            "-z",
                            "--no-abbrev",
                            "--find-renames",
                            "-l0",
                            "--ignore-submodules",
                            git.mergeBase(ref),
                            "--")
                    .fields()
                    .iterator();
            while (fields.hasNext()) {
                // ":oldMode newMode oldId newId status", then the path; a rename has its old path first.
                String[] change = fields.next().split(" ", -1);
                String path = fields.next();
                if (change[4].startsWith("R")) {
                    String earlier = path;
                    path = fields.next();
                    changes.renamed.put(path, earlier);
                }
                if (change[2].matches("0+")) {
                    changes.added.add(path);
                } else {
                    changes.edited.put(path, change[2]);
                }
            }
            changes.added.addAll(
                    git.run("ls-files", "-z", "--others", "--exclude-standard").fields());
            return changes;
        }

        String pathOf(Path file) {
            return PathText.relative(git.root(), file);
        }

        LineDiff compare(Path file, String id, String text, Charset encoding) {
            String path = pathOf(file);
            String before = checkedOut(id, path, encoding);
            if (!isFiltered(path)) {
                return new LineDiff(git, before, text, false);
            }
            // The filter is not run, but the index holds what it made of a file that has not been edited since.
            String stagedId = stagedUnedited(file, path);
            String staged = stagedId == null ? null : checkedOut(stagedId, path, encoding);
            return staged != null
                            && (id.equals(stagedId)
                                    || staged.lines().count() == text.lines().count())
                    ? new LineDiff(git, before, staged, false)
                    : new LineDiff(git, before, text, true);
        }

        /** With the encoding and the expanded {@code $Id$} that git gives the work tree. */
        private String checkedOut(String id, String path, Charset encoding) {
            return new String(
                    git.run("cat-file", "--filters", "--path=" + path, id).output(), encoding);
        }

        private boolean isFiltered(String path) {
            if (git.filters().isEmpty()) {
                return false;
            }
            String reply = git.run("check-attr", "-z", "filter", "--", path).text();
            return git.filters().stream().anyMatch(filter -> reply.endsWith("\0" + filter + "\0"));
        }

        /** The id of the file in the index, if its time and size are still those recorded there. */
        private @Nullable String stagedUnedited(Path file, String path) {
            Matcher entry = INDEX_ENTRY.matcher(
                    git.run("ls-files", "--stage", "--debug", "--", path).text());
            try {
                return entry.matches()
                                && Files.size(file) == Long.parseLong(entry.group(4))
                                && Files.getLastModifiedTime(file)
                                        .toInstant()
                                        .equals(Instant.ofEpochSecond(
                                                Long.parseLong(entry.group(2)), Long.parseLong(entry.group(3))))
                        ? entry.group(1)
                        : null;
            } catch (IOException e) {
                throw new ScanException("cannot read " + path, e);
            }
        }
    }

    private final List<Repository> repositories = new ArrayList<>();

    public Changes(String ref, List<Path> paths) {
        Set<Path> roots = new HashSet<>();
        for (Path path : paths) {
            Path root = repositoryRoot(path);
            if (roots.add(root)) {
                repositories.add(Repository.read(Git.at(root), ref));
            }
        }
    }

    static Path repositoryRoot(Path path) {
        try {
            Path root = ProjectFiles.repositoryRoot(PathText.real(path));
            if (root == null) {
                throw new ScanException("cannot tell what has changed in " + path + ": it is not in a git repository");
            }
            return root;
        } catch (IOException e) {
            throw new ScanException("cannot scan " + path, e);
        }
    }

    public boolean touchSources() {
        return repositories.stream()
                .flatMap(each -> Stream.of(
                        each.added(), each.edited().keySet(), each.renamed().values()))
                .flatMap(Collection::stream)
                .anyMatch(Changes::isSource);
    }

    /** The Java files that are not as they were at the merge base, with their paths and texts there. */
    public Map<Path, String> earlierSources(Charset encoding) {
        Map<Path, String> texts = new HashMap<>();
        for (Repository repository : repositories) {
            repository.edited().forEach((path, id) -> {
                String earlier = repository.renamed().getOrDefault(path, path);
                // What git stores of a filtered file need not be Java, so that one is taken as it is now.
                if (isSource(earlier) && !repository.isFiltered(earlier)) {
                    texts.put(repository.git().root().resolve(earlier), repository.checkedOut(id, earlier, encoding));
                }
            });
        }
        return texts;
    }

    /** The Java files that were not there at the merge base, or not by that name. */
    public Set<Path> newSources() {
        Set<Path> files = new HashSet<>();
        for (Repository repository : repositories) {
            Stream.concat(repository.added().stream(), repository.renamed().keySet().stream())
                    .filter(Changes::isSource)
                    .forEach(path -> files.add(repository.git().root().resolve(path)));
        }
        return files;
    }

    public Optional<Path> renamedFrom(Path realFile) {
        return repositories.stream()
                .flatMap(each -> Stream.ofNullable(each.renamed().get(each.pathOf(realFile)))
                        .map(each.git().root()::resolve))
                .findFirst();
    }

    private static boolean isSource(String path) {
        return path.endsWith(".java");
    }

    public boolean touch(Path realFile) {
        return repositories.stream().anyMatch(repository -> {
            String path = repository.pathOf(realFile);
            return repository.added().contains(path) || repository.edited().containsKey(path);
        });
    }

    /** Which regions of a file have changed. The text need not be what is on disk. */
    public Predicate<Region> in(Path realFile, String text, Charset encoding) {
        for (Repository repository : repositories) {
            String id = repository.edited().get(repository.pathOf(realFile));
            if (id != null) {
                return repository.compare(realFile, id, text, encoding)::touches;
            }
        }
        if (touch(realFile) || !Files.isRegularFile(realFile)) {
            return region -> true;
        }
        try {
            String before = new String(Files.readAllBytes(realFile), encoding);
            return new LineDiff(repositories.get(0).git(), before, text, false)::touches;
        } catch (IOException e) {
            throw new ScanException("cannot read " + realFile, e);
        }
    }
}
