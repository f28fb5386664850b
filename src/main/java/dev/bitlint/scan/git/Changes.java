package dev.bitlint.scan.git;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import dev.bitlint.finding.Region;
import dev.bitlint.scan.PathText;
import dev.bitlint.scan.ScanException;
import dev.bitlint.scan.config.ProjectFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** What differs between the work tree and its merge base with a ref. */
public final class Changes {
    /**
     * @param edited each edited or renamed file, and the id of its content at the merge base
     * @param added new files, tracked or not
     */
    private record Repository(Git git, Map<String, String> edited, Set<String> added) {
        static Repository read(Git git, String ref) {
            Repository changes = new Repository(git, new HashMap<>(), new HashSet<>());
            Iterator<String> fields = fields(git.run(
                    "diff",
                    "--raw",
                    "-z",
                    "--no-abbrev",
                    "--find-renames",
                    "-l0",
                    "--ignore-submodules",
                    git.mergeBase(ref),
                    "--"));
            while (fields.hasNext()) {
                // ":oldMode newMode oldId newId status", then the path; a rename has its old path first.
                String[] change = fields.next().split(" ", -1);
                String path = fields.next();
                if (change[4].startsWith("R")) {
                    path = fields.next();
                }
                if (change[2].matches("0+")) {
                    changes.added.add(path);
                } else {
                    changes.edited.put(path, change[2]);
                }
            }
            fields(git.run("ls-files", "-z", "--others", "--exclude-standard")).forEachRemaining(changes.added::add);
            return changes;
        }

        private static Iterator<String> fields(Git.Reply reply) {
            return Arrays.stream(reply.text().split("\0", -1))
                    .filter(field -> !field.isEmpty())
                    .iterator();
        }

        String pathOf(Path file) {
            return PathText.relative(git.root(), file);
        }
    }

    private final List<Repository> repositories = new ArrayList<>();

    public Changes(String ref, List<Path> paths) {
        Set<Path> roots = new HashSet<>();
        for (Path path : paths) {
            Path root = repositoryRoot(path);
            if (roots.add(root)) {
                repositories.add(Repository.read(new Git(root, StandardCharsets.UTF_8), ref));
            }
        }
    }

    private static Path repositoryRoot(Path path) {
        try {
            Path root = ProjectFiles.repositoryRoot(path.toRealPath());
            if (root == null) {
                throw new ScanException("cannot tell what has changed in " + path + ": it is not in a git repository");
            }
            return root;
        } catch (IOException e) {
            throw new ScanException("cannot scan " + path, e);
        }
    }

    public boolean touch(Path realFile) {
        return repositories.stream().anyMatch(repository -> {
            String path = repository.pathOf(realFile);
            return repository.added().contains(path) || repository.edited().containsKey(path);
        });
    }

    /**
     * Which regions of a {@linkplain #touch touched} file hold a changed line or have lost one. The lines are compared here
     * and not by git, so that line ends make no difference and text that is not on disk works too.
     */
    public Predicate<Region> in(Path realFile, String text, Charset encoding) {
        for (Repository repository : repositories) {
            String id = repository.edited().get(repository.pathOf(realFile));
            if (id != null) {
                String before = new Git(repository.git().root(), encoding)
                        .run("cat-file", "blob", id)
                        .text();
                List<Chunk<String>> changed = DiffUtils.diff(
                                before.lines().toList(), text.lines().toList(), new MyersDiffWithLinearSpace<String>())
                        .getDeltas()
                        .stream()
                        .map(AbstractDelta::getTarget)
                        .toList();
                return region -> changed.stream()
                        .anyMatch(lines -> lines.getPosition() < region.endLine()
                                && region.line() <= lines.getPosition() + lines.size());
            }
        }
        return region -> true;
    }
}
