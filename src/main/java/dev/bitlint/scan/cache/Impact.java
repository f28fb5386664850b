package dev.bitlint.scan.cache;

import dev.bitlint.source.files.Declaration;
import dev.bitlint.source.files.NameSet;
import dev.bitlint.source.files.Root;
import dev.bitlint.source.files.SourceFile;
import dev.bitlint.source.files.Synopsis;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out which results some changed files can affect. Another file has four ways into a result:
 *
 * <ul>
 *   <li>The analysis read its code. After an edit to bodies alone, only the {@link Parts} that it read count.
 *   <li>The analysis asked which files mention a name.
 *   <li>The compiler looked for one of its types, or bound a name to one of its declarations.
 *   <li>The gate passed over a call because no method of that name had the tokens that a rule wants.
 * </ul>
 */
final class Impact {
    private final Snapshot snapshot;
    private final Collection<FileState> replaced;
    private final Set<Integer> changedFiles = new HashSet<>();

    /** Those of them whose declarations are not what they were. */
    private final Set<Integer> redeclared = new HashSet<>();

    /** What has changed in the others. */
    private final Set<Integer> parts = new HashSet<>();

    /** The names that other files mention than before. */
    private final Set<Integer> mentioned = new HashSet<>();

    /** The top-level types that other files declare than before. */
    private final Set<Integer> types = new HashSet<>();

    private final Map<Scope, DeclarationChanges> declarations = new HashMap<>();

    /** The methods whose tokens meet more of the gate's conditions than before. */
    private final List<Declaration> grown = new ArrayList<>();

    /** @param replaced the earlier versions of the changed files, which the snapshot no longer has */
    Impact(Snapshot snapshot, Collection<FileState> replaced) {
        this.snapshot = snapshot;
        this.replaced = replaced;
        snapshot.scopes.values().forEach(scope -> declarations.put(scope, new DeclarationChanges()));
    }

    /** @param hasMoved whether the file has come into its folder's listing or gone from it */
    void add(SourceFile file, @Nullable FileState earlier, @Nullable FileState now, boolean hasMoved) {
        Path path = file.path();
        changedFiles.add(FileState.id(path));
        Synopsis before = earlier == null ? Synopsis.BROKEN : earlier.synopsis();
        Synopsis after = now == null ? Synopsis.BROKEN : now.synopsis();
        boolean hasOtherTypes = hasMoved
                || !before.packageName().equals(after.packageName())
                || !before.topLevelTypes().equals(after.topLevelTypes());
        if (hasOtherTypes) {
            for (Synopsis version : List.of(before, after)) {
                version.topLevelTypes().forEach(type -> types.add(Scope.keyOf(version.packageName(), type)));
            }
        }
        boolean isSeenByOthers = hasOtherTypes || importsFromOtherRoots(path, before, after);
        before.names().addThoseBeyond(isSeenByOthers ? NameSet.EMPTY : after.names(), mentioned);
        after.names().addThoseBeyond(isSeenByOthers ? NameSet.EMPTY : before.names(), mentioned);

        List<Declaration> old = earlier == null ? List.of() : earlier.declarations();
        List<Declaration> current = now == null ? List.of() : now.declarations();
        Optional<Set<Integer>> edited =
                hasOtherTypes || earlier == null || now == null ? Optional.empty() : Parts.editedIn(file, earlier, now);
        edited.ifPresentOrElse(parts::addAll, () -> redeclared.add(FileState.id(path)));

        Map<Long, Integer> passed = new HashMap<>();
        old.forEach(each -> passed.merge(each.digest(), each.asCallee(), (one, other) -> one & other));
        List<Declaration> callees = current.stream()
                .filter(each -> (each.asCallee() & ~(hasMoved ? 0 : passed.getOrDefault(each.digest(), 0))) != 0)
                .toList();
        declarations.forEach((scope, changes) -> {
            if (scope.sees(before)) {
                changes.addBetween(old, current);
                callees.forEach(callee -> changes.names().add(callee.callable()));
            }
        });
        grown.addAll(callees);
    }

    /** The name index shows a file to another root only if it imports from the asking package. */
    private boolean importsFromOtherRoots(Path path, Synopsis before, Synopsis after) {
        Set<Integer> packages = new HashSet<>();
        before.packages().addThoseBeyond(after.packages(), packages);
        after.packages().addThoseBeyond(before.packages(), packages);
        if (packages.isEmpty()) {
            return false;
        }
        Root own = rootOf(path, after.packageName());
        for (FileState file : snapshot.files.values()) {
            String name = file.packageName();
            if (name != null
                    && packages.contains(NameSet.hash(name))
                    && !rootOf(file.path, name).equals(own)) {
                return true;
            }
        }
        return false;
    }

    static Root rootOf(Path file, String packageName) {
        return Root.of(Objects.requireNonNull(file.getParent()), packageName);
    }

    void dropResults() {
        Collection<FileState> files = snapshot.files.values();
        if (!types.isEmpty()) {
            // Of two files that declare one type, the index shows only the one that the type's name means.
            for (FileState file : files) {
                Synopsis other = file.synopsis();
                if (other.topLevelTypes().stream()
                        .anyMatch(type -> types.contains(Scope.keyOf(other.packageName(), type)))) {
                    other.names().addThoseBeyond(NameSet.EMPTY, mentioned);
                }
            }
        }
        Set<Scope> spoilt = new HashSet<>();
        Map<Scope, Set<Integer>> naming = new HashMap<>();
        declarations.forEach((scope, changes) -> {
            changes.spreadThrough(files, scope);
            if (changes.isStructural() || types.stream().anyMatch(scope::has)) {
                spoilt.add(scope);
            }
            naming.put(scope, filesNaming(changes.names()));
        });
        Set<Integer> calling = filesNaming(newCallees());
        for (FileState file : files) {
            Result result = file.result;
            if (result == null) {
                continue;
            }
            Scope scope = result.scope();
            // The files that a result read include its own, if anything was resolved.
            if (calling.contains(FileState.id(file.path))
                    || (scope != null
                            && (spoilt.contains(scope)
                                    || result.files().containsAny(redeclared)
                                    || result.parts().containsAny(parts)
                                    || result.names().containsAny(mentioned)
                                    || result.files().containsAny(naming.getOrDefault(scope, Set.of()))))) {
                file.result = null;
            }
        }
    }

    private Set<Integer> filesNaming(Set<Integer> names) {
        Set<Integer> ids = new HashSet<>();
        for (FileState file : names.isEmpty() ? List.<FileState>of() : snapshot.files.values()) {
            if (file.synopsis().names().containsAny(names)) {
                ids.add(FileState.id(file.path));
            }
        }
        return ids;
    }

    /**
     * The names whose calls may pass the gate's first stage for the first time. Where a namesake has let them pass before,
     * they were resolved, so that their scopes tell whether the new callee matters.
     */
    private Set<Integer> newCallees() {
        List<FileState> earlier = new ArrayList<>(replaced);
        for (FileState file : grown.isEmpty() ? List.<FileState>of() : snapshot.files.values()) {
            if (!changedFiles.contains(FileState.id(file.path))) {
                earlier.add(file);
            }
        }
        Set<Integer> names = new HashSet<>();
        for (Declaration callee : grown) {
            if (!names.contains(callee.callable()) && !hasNamesake(callee, earlier)) {
                names.add(callee.callable());
            }
        }
        return names;
    }

    private static boolean hasNamesake(Declaration callee, List<FileState> files) {
        int lacking = callee.asCallee();
        for (int at = 0; at < files.size() && lacking != 0; at++) {
            if (files.get(at).synopsis().names().contains(callee.callable())) {
                for (Declaration other : files.get(at).declarations()) {
                    if (other.callable() == callee.callable() && other.parameters() == callee.parameters()) {
                        lacking &= ~other.asCallee();
                    }
                }
            }
        }
        return lacking == 0;
    }
}
