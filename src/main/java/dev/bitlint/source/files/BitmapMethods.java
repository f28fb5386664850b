package dev.bitlint.source.files;

import dev.bitlint.source.sieve.Word;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the methods in a file's sight that may treat a parameter as a bitmap. Thread-safe. */
final class BitmapMethods {
    private final SourcePath sourcePath;
    private final Map<SourceFile, Set<String>> withInherited = new ConcurrentHashMap<>();

    private final Map<String, Import> imports = new ConcurrentHashMap<>();

    BitmapMethods(SourcePath sourcePath) {
        this.sourcePath = sourcePath;
    }

    Set<String> inSightOf(SourceFile file) {
        Set<String> names = new HashSet<>(file.outline().bitmapMethods());
        for (SourceFile named : filesOf(file.outline().typeNames(), file)) {
            Set<String> known = withInherited.get(named);
            if (known == null) {
                known = declaredOrInherited(named);
                withInherited.put(named, known);
            }
            if (!known.isEmpty()) {
                names.addAll(known);
            }
        }
        return names;
    }

    private Set<String> declaredOrInherited(SourceFile file) {
        Set<String> names = new HashSet<>();
        Set<SourceFile> seen = new HashSet<>(Set.of(file));
        Deque<SourceFile> open = new ArrayDeque<>(seen);
        while (!open.isEmpty()) {
            SourceFile next = open.pop();
            names.addAll(next.outline().bitmapMethods());
            for (SourceFile supertype : filesOf(next.outline().supertypes(), next)) {
                if (seen.add(supertype)) {
                    open.add(supertype);
                }
            }
        }
        return Set.copyOf(names);
    }

    private List<SourceFile> filesOf(List<String> typeNames, SourceFile user) {
        Root root = user.root();
        Map<String, Import> byName = new HashMap<>();
        List<List<Folder>> packages = new ArrayList<>();
        packages.add(sourcePath.visibleFolders(root, user.outline().packageName()));
        for (String written : user.outline().imports()) {
            Import imported = imports.computeIfAbsent(written, Import::of);
            if (imported.type().isEmpty()) {
                packages.add(sourcePath.visibleFolders(root, written));
            } else {
                byName.put(imported.type(), imported);
                byName.put(imported.last(), imported);
            }
        }
        List<SourceFile> found = new ArrayList<>();
        for (String name : typeNames) {
            Import imported = byName.get(name);
            if (imported != null) {
                addFirst(imported.type(), sourcePath.visibleFolders(root, imported.packageName()), found);
            } else {
                for (List<Folder> folders : packages) {
                    addFirst(name, folders, found);
                }
            }
        }
        return found;
    }

    /** Only a file that is named after its type is found, which is quicker. */
    private static void addFirst(String type, List<Folder> folders, List<SourceFile> found) {
        for (int at = 0; at < folders.size(); at++) {
            SourceFile file = folders.get(at).named(type);
            if (file != null) {
                found.add(file);
                return;
            }
        }
    }

    /** @param type the top-level type that it starts from, or empty for a whole package */
    private record Import(String packageName, String type, String last) {
        static Import of(String written) {
            String type = written;
            while (type.contains(".") && Word.isCapitalised(DottedNames.last(DottedNames.qualifier(type)))) {
                type = DottedNames.qualifier(type);
            }
            return Word.isCapitalised(DottedNames.last(type))
                    ? new Import(DottedNames.qualifier(type), DottedNames.last(type), DottedNames.last(written))
                    : new Import(written, "", "");
        }
    }
}
