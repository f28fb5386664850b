package dev.bitlint.scan.cache;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.bitlint.finding.ScanResult;
import dev.bitlint.scan.Scan;
import dev.bitlint.scan.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * An edit to one body reaches the results that rest on it. Each user of the library rests on it in one way only, since a
 * second way would hide the loss of the first.
 */
class RandomBodiesTest {
    private static final String LIBRARY = """
            package p;
            import static java.lang.Math.abs;
            public class Library {
                void spare() { /*spare*/ }
                static int mask(int n) { return (1 << n) - 1; }
                static int distance() { return 2; }
                static int imported() { return abs(3); }
                private static int step = 3;
                static int step() { return step; }
                void writer() { /*writer*/ }
                private static int reflected = 3;
                static int reflected() { return reflected; }
                void reflector() { String.valueOf(""); /*reflector*/ }
                private static int width;
                static int width() { return width; }
                private static void set(int n) { width = n; }
                void small() { set(1); }
                void caller() { java.util.function.IntConsumer c = null; /*caller*/ }
                private final int size;
                private Library(int n) { size = n; }
                Library() { this(1); }
                final int size() { return size; }
                Object maker() { java.util.function.IntFunction<?> f = null; /*maker*/ return f; }
                long user() { Bit.bit(3); return 0; }
                void stranger() { /*stranger*/ }
            }
            """;

    private static final List<String> USERS = List.of(
            "class ByCall { long f() { return 1 << Library.distance(); } }",
            "class ByImport { long f() { return 1 << Library.imported(); } }",
            "class ByLine { int f(int at, int n) { return at % Library.mask(n); } }",
            "class ByWriters { long f() { return 1 << Library.step(); } }",
            "class ByString { long f() { return 1 << Library.reflected(); } }",
            "class ByCallers { long f() { return 1 << Library.width(); } }",
            "class ByMakers { long f(Library o) { return 1 << o.size(); } }",
            "class Bit { static long bit(int n) { return 1 << n; } }",
            "class Replacements { static int abs(int n) { return 40; } }");

    private record Edit(String old, String replacement) {}

    /** Only the first moves the line that a finding cites. */
    private static final List<Edit> EDITS = List.of(
            new Edit("/*spare*/", "\n"),
            new Edit("return 2;", "return 40;"),
            new Edit("java.lang.Math.abs", "p.Replacements.abs"),
            new Edit("/*writer*/", "step = 40;"),
            new Edit("/*writer*/", "st\\u0065p = 40;"),
            new Edit("/*reflector*/", "String.valueOf(\"reflected\");"),
            new Edit("/*caller*/", "set(40);"),
            new Edit("/*caller*/", "c = Library::set;"),
            new Edit("/*maker*/", "f = Library::new;"),
            new Edit("/*stranger*/", "Bit.bit(40);"));

    @TempDir
    Path folder;

    @TempDir
    Path cache;

    @Test
    void everyEditAndItsUndoingShowsInAWarmScan() throws IOException {
        Path sources = Files.createDirectory(folder.resolve("p"));
        for (String user : USERS) {
            Files.writeString(sources.resolve(user.split(" ", -1)[1] + ".java"), "package p; " + user);
        }
        List<Edit> edits = new ArrayList<>(EDITS);
        Collections.shuffle(edits, new Random(Long.getLong("bitlint.seeds", 0)));
        ScanResult before = cold(LIBRARY);
        assertEquals(before, warm());
        for (Edit edit : edits) {
            ScanResult after = cold(LIBRARY.replace(edit.old(), edit.replacement()));
            assertNotEquals(before, after, edit + " must matter");
            assertEquals(after, warm(), "after " + edit);
            write(LIBRARY);
            assertEquals(before, warm(), "after undoing " + edit);
        }
    }

    private void write(String library) throws IOException {
        Files.writeString(folder.resolve("p/Library.java"), library);
    }

    private ScanResult cold(String library) throws IOException {
        write(library);
        return Scan.run(Settings.in(folder).threads(1).build());
    }

    private ScanResult warm() {
        return Scan.run(Settings.in(folder).threads(1).cache(cache).build());
    }
}
