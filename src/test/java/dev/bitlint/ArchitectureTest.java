package dev.bitlint;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static java.util.Map.entry;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The shape of the code base. A subpackage counts as its parent. */
class ArchitectureTest {
    private static final Map<String, List<String>> MAY_USE = Map.ofEntries(
            entry("value", List.of()),
            entry("finding", List.of("value")),
            entry("source", List.of()),
            entry("ir", List.of("source")),
            entry("knowledge", List.of("value", "ir")),
            entry("analysis", List.of("value", "source", "ir", "knowledge")),
            entry("api", List.of("value", "finding", "ir", "knowledge", "analysis")),
            entry("rules", List.of("value", "finding", "ir", "knowledge", "analysis", "api")),
            entry("scan", List.of("value", "finding", "source", "ir", "knowledge", "analysis", "api", "rules")),
            entry("report", List.of("finding", "value")),
            entry("fix", List.of("scan", "finding")),
            entry("cli", List.of("scan", "report", "fix", "finding")),
            entry("maven", List.of("scan", "report", "fix", "finding")));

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
                    .allowEmptyShould(true)
                    .check(MAIN);
        });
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
        confine("org.apache.maven..", "maven");
    }

    @Test
    void thereIsNoStaticMutableState() {
        DescribedPredicate<JavaClass> mutable = Stream.of(
                        AbstractCollection.class, AbstractMap.class, BitSet.class, Appendable.class, ThreadLocal.class)
                .map(type -> assignableTo(type))
                .reduce(resideInAnyPackage("java.util.concurrent.."), (one, other) -> one.or(other));
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(SYNTHETIC)
                .should()
                .beFinal()
                .check(MAIN);
        noFields().that().areStatic().should().haveRawType(mutable).check(MAIN);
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
