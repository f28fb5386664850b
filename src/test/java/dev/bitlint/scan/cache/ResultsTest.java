package dev.bitlint.scan.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.knowledge.Contracts;
import dev.bitlint.rules.Rules;
import dev.bitlint.scan.Engines;
import dev.bitlint.scan.engine.EngineOptions;
import dev.bitlint.scan.settings.Settings;
import dev.bitlint.source.files.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which files are analysed again after which change. */
class ResultsTest {
    private static final String LIBRARY = """
            package p;
            public class Library {
                static final int SHIFT = 3;
                static final int OTHER = 4;
                static int distance() { return 2; }
                static int unused() { return 0; }
            }
            """;

    @TempDir
    Path folder;

    @TempDir
    Path cache;

    @TempDir
    Path classes;

    private final Map<String, Verdict> verdicts = new TreeMap<>();
    private BooleanSupplier isCancelled = () -> false;

    @BeforeEach
    void scanOnce() throws IOException {
        write("Library", LIBRARY);
        write("Derived", "package p; class Derived { static final int FURTHER = Library.SHIFT + 1; }");
        write("ByConstant", "package p; class ByConstant { int f(int x) { return x << Derived.FURTHER; } }");
        write("ByCall", "package p; class ByCall { int f(int x) { return x << Library.distance(); } }");
        write("ByClass", "package p; class ByClass { int f(int x) { return x << lib.Jar.SHIFT; } }");
        write("Plain", "package p; class Plain { String f() { return \"\"; } }");
        assertEquals(6, analysed().size());
    }

    private Path write(String type, String text) throws IOException {
        return Files.writeString(Files.createDirectories(folder.resolve("p")).resolve(type + ".java"), text);
    }

    /** Scans as a new process would. */
    private Set<String> analysed() throws IOException {
        try (Results results = new Results(false)) {
            return analysed(results, Map.of());
        }
    }

    private Set<String> analysed(Results results, Map<Path, String> overlay) throws IOException {
        Set<String> analysed = new TreeSet<>();
        EngineOptions options = Engines.options(folder, List.of(classes), 1, true, Contracts.shipped());
        try (Stream<Path> files = Files.list(folder.resolve("p"))) {
            Task task = new Task(
                    files.toList(),
                    new Disk(UTF_8, overlay, Set.of()),
                    Set.of(),
                    options,
                    Rules.ALL,
                    "",
                    result -> {
                        analysed.add(typeOf(result.file()));
                        return new Verdict(result.findings(), 0, result.unknownOperands(), false, result.problem());
                    },
                    isCancelled);
            results.analyse(
                    task,
                    Settings.in(folder).cache(cache).build(),
                    (file, verdict, text, cause) -> verdicts.put(typeOf(file), verdict));
        }
        return analysed;
    }

    private static String typeOf(Path file) {
        return file.getFileName().toString().replace(".java", "");
    }

    private int findingsIn(String type) {
        return verdicts.get(type).findings().size();
    }

    @Test
    void nothingIfNothingChanged() throws IOException {
        write("Library", LIBRARY);
        assertEquals(Set.of(), analysed());
    }

    @Test
    void aBodyAffectsThoseWhoReadIt() throws IOException {
        write("Library", LIBRARY.replace("return 2", "return 40"));
        assertEquals(Set.of("Library", "ByCall"), analysed());
        assertEquals(1, findingsIn("ByCall"));
    }

    @Test
    void anotherBodyOrACommentAffectsOnlyThoseWhoCiteALine() throws IOException {
        write("Library", "// A remark.\n" + LIBRARY.replace("return 0;", "\nreturn 1;"));
        assertEquals(Set.of("Library"), analysed());
        String masks = "package p; class Masks { void f() {%s} static int mask(int n) { return (1 << n) - 1; } }";
        write("Masks", masks.formatted(""));
        write("Slot", "package p; class Slot { int f(int at, int n) { return at % Masks.mask(n); } }");
        analysed();
        Verdict before = verdicts.get("Slot");
        write("Masks", masks.formatted("\n"));
        assertEquals(Set.of("Masks", "Slot"), analysed());
        assertNotEquals(before, verdicts.get("Slot"));
    }

    @Test
    void aConstantAffectsThoseWhoUseItThroughOthers() throws IOException {
        write("Library", LIBRARY.replace("SHIFT = 3", "SHIFT = 40"));
        assertTrue(analysed().contains("ByConstant"));
        assertEquals(1, findingsIn("ByConstant"));
    }

    @Test
    void otherDeclarationsAffectNobodyWhoDoesNotNameThem() throws IOException {
        write(
                "Library",
                LIBRARY.replace("OTHER = 4;", "OTHER = 5; List<String> added() { return null; }")
                        .replace("p;", "p; import java.util.List;"));
        assertEquals(Set.of("Library", "ByCall"), analysed());
        write("Added", "package p; class Added { int g() { return 1; } }");
        assertEquals(Set.of("Added"), analysed());
    }

    @Test
    void aCalleeThatNowPassesTheGateAffectsItsCallers() throws IOException {
        write("Caller", "package p; class Caller { boolean over(int n) { return Low.low(n) == 200; } }");
        write("Low", "package p; class Low { static int low(int n) { return n; } }");
        analysed();
        write("Low", "package p; class Low { static int low(int n) { return (byte) n; } }");
        assertEquals(Set.of("Low", "Caller"), analysed());
        assertEquals(1, findingsIn("Caller"));
    }

    @Test
    void aNewCallerAffectsTheFindingThatCallersHadRuledOut() throws IOException {
        write(
                "Bit",
                "package p; class Bit { static long bit(int n) { return 1 << n; } long one() { return bit(3); } }");
        analysed();
        assertEquals(0, findingsIn("Bit"));
        write("Plain", "package p; class Plain { String f() { Bit.bit(40); return \"\"; } }");
        assertEquals(Set.of("Plain", "Bit"), analysed());
        assertEquals(1, findingsIn("Bit"));
    }

    @Test
    void onlyClassesThatWereLookedForMatter(@TempDir Path sources) throws IOException {
        compile(sources, "Other", "package other; class Other {}");
        assertEquals(Set.of(), analysed());
        compile(sources, "Jar", "package lib; public class Jar { public static final int SHIFT = 3; }");
        analysed();
        assertEquals(0, findingsIn("ByClass"));
        compile(sources, "Jar", "package lib; public class Jar { public static final int SHIFT = 40; }");
        analysed();
        assertEquals(1, findingsIn("ByClass"));
    }

    private void compile(Path sources, String type, String text) throws IOException {
        Path file = Files.writeString(sources.resolve(type + ".java"), text);
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", classes.toString(), file.toString()));
    }

    @Test
    void anEditIsSeenWithItsSizeAndTimeRestoredOnceStampsAreTrusted() throws IOException, InterruptedException {
        Path file = write("Library", LIBRARY.replace("return 2", "return 10"));
        while (Stamps.of(file) == Stamps.NONE) {
            Thread.sleep(100);
        }
        analysed();
        FileTime time = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(write("Library", LIBRARY.replace("return 2", "return 40")), time);
        write("Added", "package p; class Added {}");
        while (Stamps.of(folder.resolve("p")) == Stamps.NONE) {
            Thread.sleep(100);
        }
        assertEquals(Set.of("Library", "ByCall", "Added"), analysed());
        assertEquals(1, findingsIn("ByCall"));
    }

    @Test
    void unsavedTextComesAndGoesAndACancelledScanDoesNoHarm() throws IOException {
        Map<Path, String> overlay = Map.of(folder.resolve("p/Library.java"), LIBRARY.replace("return 2", "return 40"));
        try (Results results = new Results(true)) {
            isCancelled = () -> true;
            assertThrows(CancellationException.class, () -> analysed(results, overlay));
            isCancelled = () -> false;
            assertEquals(Set.of("Library", "ByCall"), analysed(results, overlay));
            assertEquals(1, findingsIn("ByCall"));
            assertEquals(Set.of(), analysed(results, overlay));
            assertEquals(Set.of("Library", "ByCall"), analysed(results, Map.of()));
            assertEquals(0, findingsIn("ByCall"));
        }
    }

    @Test
    void everyPartOfAFindingIsKept() throws IOException {
        try (Stream<Path> fixtures = Files.walk(Path.of("test-fixtures"))) {
            List<Path> samples = fixtures.filter(path -> path.endsWith("Before.java"))
                    .sorted()
                    .toList();
            for (int at = 0; at < samples.size(); at += 5) {
                write("Fixture" + at, Files.readString(samples.get(at)));
            }
        }
        analysed();
        Map<String, Verdict> cold = Map.copyOf(verdicts);
        assertEquals(Set.of(), analysed());
        assertEquals(cold, verdicts);
    }
}
