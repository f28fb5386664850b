package dev.bitlint.scan.git;

import dev.bitlint.scan.settings.ScanException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells which files git ignores. A tracked file never is. Where git cannot say, nothing is, so that no source goes unscanned. */
public final class Ignored {
    private final Map<Path, Optional<Path>> repositories = new HashMap<>();
    private final Map<Path, Set<Path>> byRepository = new HashMap<>();

    /** The file itself or the folder above it that git ignores, if there is one. */
    public Optional<Path> partOf(Path realFile) {
        return repositoryOf(realFile.getParent()).flatMap(root -> {
            Set<Path> ignored = byRepository.computeIfAbsent(root, Ignored::read);
            for (Path part = realFile; !ignored.isEmpty() && part != null; part = part.getParent()) {
                if (ignored.contains(part)) {
                    return Optional.of(part);
                }
            }
            return Optional.empty();
        });
    }

    private Optional<Path> repositoryOf(@Nullable Path folder) {
        if (folder == null) {
            return Optional.empty();
        }
        Optional<Path> root = repositories.get(folder);
        if (root == null) {
            root = Files.exists(folder.resolve(".git")) ? Optional.of(folder) : repositoryOf(folder.getParent());
            repositories.put(folder, root);
        }
        return root;
    }

    private static Set<Path> read(Path root) {
        try {
            // Listing reads no file's content, so no filter can run.
            return new Git(root, List.of())
                            .run("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
                            .fields()
                            .stream()
                            .filter(path -> path.endsWith("/") || path.endsWith(".java"))
                            .map(root::resolve)
                            .collect(Collectors.toSet());
        } catch (ScanException | InvalidPathException withoutGit) {
            return Set.of();
        }
    }
}
