package dev.bitlint.source;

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

    BitmapMethods(SourcePath sourcePath) {
        this.sourcePath = sourcePath;
    }

    Set<String> inSightOf(SourceFile file) {
        Set<String> names = new HashSet<>(file.outline().bitmapMethods());
        for (SourceFile named : filesOf(file.outline().typeNames(), file)) {
            names.addAll(withInherited.computeIfAbsent(named, this::declaredOrInherited));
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
        Map<String, String> packageOfType = new HashMap<>();
        List<String> packages = new ArrayList<>(List.of(user.outline().packageName()));
        for (String imported : user.outline().imports()) {
            String type = imported;
            while (type.contains(".") && Word.isCapitalised(Names.last(Names.qualifier(type)))) {
                type = Names.qualifier(type);
            }
            if (Word.isCapitalised(Names.last(type))) {
                packageOfType.put(Names.last(type), type);
                packageOfType.put(Names.last(imported), type);
            } else {
                packages.add(imported);
            }
        }
        List<SourceFile> found = new ArrayList<>();
        for (String name : typeNames) {
            String imported = packageOfType.get(name);
            for (String packageName : imported == null ? packages : List.of(Names.qualifier(imported))) {
                SourceFile file =
                        sourcePath.findNamed(root, packageName, imported == null ? name : Names.last(imported));
                if (file != null) {
                    found.add(file);
                }
            }
        }
        return found;
    }
}
