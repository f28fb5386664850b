package dev.bitlint.gradle;

import java.io.File;
import java.io.IOException;
import java.util.Set;
import java.util.zip.ZipFile;
import org.gradle.api.InvalidUserDataException;

/** A class loader passes over a missing or damaged jar in silence, and a check would then pass without the team's rules. */
final class RuleJars {
    private static final String DECLARATION = "META-INF/services/dev.bitlint.api.Rule";

    private RuleJars() {}

    /** Some of the jars may be the rules' libraries. */
    static void requireRulesIn(Set<File> jars) {
        if (!jars.isEmpty() && jars.stream().filter(RuleJars::listsRules).count() == 0) {
            throw new InvalidUserDataException("cannot load rules from " + jars + ": no jar has a " + DECLARATION);
        }
    }

    private static boolean listsRules(File jar) {
        try (ZipFile zip = new ZipFile(jar)) {
            return zip.getEntry(DECLARATION) != null;
        } catch (IOException e) {
            throw new InvalidUserDataException(
                    "cannot load rules from " + jar + ": " + (jar.exists() ? "it is not a jar" : "no such file"), e);
        }
    }
}
