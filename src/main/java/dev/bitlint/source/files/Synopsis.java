package dev.bitlint.source.files;

import dev.bitlint.source.sieve.Mention;
import dev.bitlint.source.sieve.Outline;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * All that it takes to find a file by a type that it declares or a name that it mentions.
 *
 * @param packages its own, those that it imports from, and the ones above those
 * @param names those that stand anywhere but in a comment, a string, an import or the package line
 */
public record Synopsis(String packageName, List<String> topLevelTypes, NameSet packages, NameSet names) {
    /** That of a file that cannot be read or is not Java. */
    public static final Synopsis BROKEN = new Synopsis(DottedNames.UNKNOWN, List.of(), NameSet.EMPTY, NameSet.EMPTY);

    public static Synopsis of(Outline outline) {
        Set<String> packages = new HashSet<>();
        for (String imported : outline.imports()) {
            String name = imported;
            while (!name.isEmpty() && packages.add(name)) {
                name = DottedNames.qualifier(name);
            }
        }
        packages.add(outline.packageName());
        return new Synopsis(outline.packageName(), outline.topLevelTypes(), NameSet.of(packages), namesIn(outline));
    }

    private static NameSet namesIn(Outline outline) {
        Set<String> names = new HashSet<>(outline.stretches().size() * 8);
        for (Outline.Stretch stretch : outline.stretches()) {
            for (Mention mention : stretch.mentions()) {
                names.add(mention.name());
            }
        }
        return NameSet.of(names);
    }

    public boolean isBroken() {
        return packageName.equals(DottedNames.UNKNOWN);
    }
}
