package dev.bitlint.scan.cache;

import dev.bitlint.source.files.Declaration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which declarations may resolve differently, as names. */
final class DeclarationChanges {
    /** Whether code that names none of them may be affected too. */
    private boolean isStructural;

    private final Set<Integer> names = new HashSet<>();
    private final Set<Integer> seenFields = new HashSet<>();

    /** The fields among them that have not yet been followed into other declarations. */
    private Set<Integer> fields = new HashSet<>();

    /** Adds what differs between two versions of a file. */
    void addBetween(List<Declaration> before, List<Declaration> after) {
        isStructural |= !keptOf(before, after).equals(keptOf(after, before));
    }

    /** Adds those that the others lack, and returns the rest, whose order gives fields their numbers. */
    private List<Long> keptOf(List<Declaration> declarations, List<Declaration> others) {
        Set<Long> common = new HashSet<>();
        others.forEach(other -> common.add(other.digest()));
        Set<Long> once = new HashSet<>();
        List<Long> kept = new ArrayList<>();
        for (Declaration declaration : declarations) {
            if (!common.contains(declaration.digest())) {
                add(declaration);
            } else if (declaration.isStructural() || declaration.fields().hashes().length > 0) {
                kept.add(declaration.digest());
            } else if (!once.add(declaration.digest())) {
                // A method that is declared twice may just have become so.
                add(declaration);
            }
        }
        return kept;
    }

    private void add(Declaration declaration) {
        isStructural |= declaration.isStructural();
        if (declaration.callable() != 0) {
            names.add(declaration.callable());
        }
        for (int field : declaration.fields().hashes()) {
            names.add(field);
            if (seenFields.add(field)) {
                fields.add(field);
            }
        }
    }

    /** A constant's value goes into the constants and annotations that use it, and from there into others. */
    void spreadThrough(Collection<FileState> files, Scope scope) {
        while (!fields.isEmpty() && !isStructural) {
            Set<Integer> changed = fields;
            fields = new HashSet<>();
            for (FileState file : files) {
                if (file.synopsis().names().containsAny(changed) && scope.sees(file.synopsis())) {
                    for (Declaration declaration : file.declarations()) {
                        if (declaration.uses().containsAny(changed)) {
                            add(declaration);
                        }
                    }
                }
            }
        }
    }

    boolean isStructural() {
        return isStructural;
    }

    Set<Integer> names() {
        return names;
    }
}
