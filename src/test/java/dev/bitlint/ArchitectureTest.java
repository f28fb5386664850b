package dev.bitlint;

import static com.tngtech.archunit.core.domain.JavaModifier.STATIC;
import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.Map.entry;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The shape of the code base. */
class ArchitectureTest {
    /** A package here stands for its subpackages too. */
    private static final Map<String, List<String>> MAY_USE = Map.ofEntries(
            entry("value", List.of()),
            entry("finding", List.of("value")),
            entry("build", List.of()),
            entry("source", List.of()),
            entry("ir", List.of("source")),
            entry("knowledge", List.of("value", "ir")),
            entry("analysis", List.of("value", "ir", "knowledge")),
            entry("api", List.of("value", "finding", "ir", "knowledge", "analysis")),
            entry("rules", List.of("value", "finding", "ir", "knowledge", "analysis", "api")),
            entry("scan", List.of("value", "finding", "source", "ir", "knowledge", "analysis", "api", "rules")),
            entry("report", List.of("finding", "value")),
            entry("fix", List.of("scan", "finding")),
            entry("fixtures", List.of("scan", "fix", "api", "knowledge", "finding")),
            entry("hover", List.of("value", "ir", "analysis", "api", "scan")),
            entry("lsp", List.of("hover", "scan", "report", "fix", "finding")),
            entry("cli", List.of("lsp", "scan", "report", "fix", "finding")),
            entry("plugin", List.of("scan", "report", "fix", "finding")),
            entry("maven", List.of("plugin", "scan", "report", "finding")),
            entry("gradle", List.of("plugin", "scan", "report", "finding")));

    /** The subpackages that only some of their parent's users may see. */
    private static final Map<String, List<String>> USED_ONLY_BY = Map.ofEntries(
            entry("source", List.of("ir.lower", "scan")),
            entry("ir.lower", List.of("scan.engine")),
            entry("api.validation", List.of("api")),
            entry("scan.gate", List.of("scan.engine")),
            entry("scan.cache", List.of("scan")),
            entry("scan.inspection", List.of("scan")),
            entry("scan.baseline", List.of("scan")),
            entry("scan.marks", List.of("scan")),
            entry("scan.git", List.of("scan")));

    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.bitlint");

    @Test
    void everyClassIsInAPackageOfTheTable() {
        classes().should().resideInAnyPackage(packages(MAY_USE.keySet())).check(MAIN);
    }

    @Test
    void packagesUseOnlyWhatTheTableAllows() {
        MAY_USE.forEach((name, allowed) -> {
            List<String> forbidden = MAY_USE.keySet().stream()
                    .filter(other -> !other.equals(name) && !allowed.contains(other))
                    .toList();
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(List.of(name)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(forbidden))
                    .check(MAIN);
        });
    }

    @Test
    void subpackagesAreSeenOnlyByTheirUsers() {
        USED_ONLY_BY.forEach((name, users) -> confine(
                "dev.bitlint." + name + "..",
                Stream.concat(Stream.of(name), users.stream()).toArray(String[]::new)));
    }

    @Test
    void noRuleUsesAnother() {
        slices().matching("dev.bitlint.rules.(*)..")
                .should()
                .notDependOnEachOther()
                .check(MAIN);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.bitlint.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void valuesAndFindingsNeedNoLibrary() {
        classes()
                .that()
                .resideInAnyPackage(packages(List.of("value", "finding")))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.bitlint..", "java..", "org.jspecify..")
                .check(MAIN);
    }

    @Test
    void librariesStayInThePackagesThatWrapThem() {
        confine("org.eclipse.jdt..", "source");
        confine("spoon..", "source", "ir", "api");
        confine("picocli..", "cli");
        confine("org.eclipse.lsp4j..", "lsp");
        confine("org.apache.maven..", "maven");
        confine("org.gradle..", "gradle");
    }

    @Test
    void thereIsNoStaticMutableState() throws IllegalAccessException {
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(SYNTHETIC)
                .should()
                .beFinal()
                .check(MAIN);
        List<String> mutable = new ArrayList<>();
        for (JavaField declared :
                MAIN.stream().flatMap(type -> type.getFields().stream()).toList()) {
            // Reflection cannot load a class that uses Gradle's API, and need not for a mere text.
            if (declared.getModifiers().contains(STATIC)
                    && !declared.getModifiers().contains(SYNTHETIC)
                    && !declared.getRawType().isEquivalentTo(String.class)) {
                Field field = declared.reflect();
                field.setAccessible(true);
                if (isMutable(field.get(null))) {
                    mutable.add(declared.getFullName());
                }
            }
        }
        assertEquals(List.of(), mutable);
    }

    @Test
    void aCollectionIsJudgedByWhatItIsAndHolds() {
        assertTrue(isMutable(new HashMap<>()));
        assertTrue(isMutable(EnumSet.noneOf(Thread.State.class)));
        assertTrue(isMutable(Map.of("key", new ArrayList<>())));
        assertFalse(isMutable(Map.of("key", Set.of(1))));
    }

    /** It goes by the object in a field, since a field of type {@code Map} may hold either kind. */
    private static boolean isMutable(Object value) {
        Collection<?> held =
                value instanceof Map<?, ?> map ? map.values() : value instanceof Collection<?> items ? items : null;
        if (held != null) {
            return !value.getClass()
                            .getName()
                            .matches(
                                    "java\\.util\\.(ImmutableCollections\\$|Collections\\$(Unmodifiable|Empty|Singleton)).*")
                    || held.stream().anyMatch(ArchitectureTest::isMutable);
        }
        return value instanceof BitSet
                || value instanceof Appendable
                || value instanceof ThreadLocal
                || (value != null && value.getClass().getName().startsWith("java.util.concurrent."));
    }

    private static void confine(String library, String... users) {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(List.of(users)))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(MAIN);
    }

    private static String[] packages(Collection<String> names) {
        return names.stream().map(name -> "dev.bitlint." + name + "..").toArray(String[]::new);
    }
}
