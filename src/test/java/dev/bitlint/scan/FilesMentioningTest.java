package dev.bitlint.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FilesMentioningTest {
    private static final String BITS =
            "package a; public class Bits { public static int low(int x) { return x & 1; } }";

    @TempDir
    Path root;

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        return Files.writeString(root.resolve(path), text);
    }

    /** The routines that mention a name, as the one routine with a bit operator sees them. */
    private static List<String> users(String name, Path... scanned) {
        List<String> users = new ArrayList<>();
        Rule rule = Engines.rule(Subscription.bitOperator(), routine -> {
            List<Unit> units = routine.unit().filesMentioning(name);
            assertEquals(units.size(), routine.unit().countFilesMentioning(name));
            units.forEach(unit ->
                    unit.mentioning(name).stream().map(Routine::signature).forEach(users::add));
        });
        Engines.results(List.of(scanned), Map.of(), Engines.options(1, true), List.of(rule))
                .forEach(result -> assertNull(result.problem()));
        return users;
    }

    @Test
    void aFileAloneSeesWhatItSeesAmongItsRoot() throws IOException {
        Path bits = write("a/Bits.java", BITS);
        Path near = write("a/Near.java", "package a; class Near { int f() { return Bits.low(1); } }");
        Path far = write("b/c/Far.java", "package b.c; class Far { int g = a.Bits.l\\u006fw(2); }");
        Path quiet = write("b/Quiet.java", "package b; /* low */ class Quiet { String lower = \"low\"; }");
        write("b/Broken.java", "package b; class Broken { low");
        List<String> expected = List.of("Bits#low(int)", "Near#f()", "Far#g");

        assertEquals(expected, users("low", bits));
        assertEquals(expected, users("low", bits, near, far, quiet));
    }

    @Test
    void aSubclassMentionsItsSuperclass() throws IOException {
        Path bits = write("a/Bits.java", BITS);
        write("a/Sub.java", "package a; class Sub extends Bits { Sub() { super(); } }");

        assertEquals(List.of("Sub#<init>()"), users("Bits", bits));
    }

    @Test
    void anotherRootCountsWhereItUsesThePackage() throws IOException {
        Path bits = write("main/a/Bits.java", BITS);
        Path test = write("test/b/Test.java", "package b; import a.Bits; class Test { int f = Bits.low(1); }");
        write("test/b/Stranger.java", "package b; class Stranger { int low = 1; }");
        write("test/a/Bits.java", "package a; class Bits { int low = 1; }");

        assertEquals(List.of("Bits#low(int)", "Test#f"), users("low", bits, test));
    }

    @Test
    void aLooseFileSeesItsFolderAlone() throws IOException {
        Path bits = write("Bits.java", BITS.replace("package a;", ""));
        write("Copy.java", "class Bits { int low = 1; }");
        write("Main.java", "void main() { Bits.low(1); }");
        write("below/Other.java", "class Other { int low = 1; }");

        assertEquals(List.of("Bits#low(int)", "Main#main()"), users("low", bits));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLoopOfLinksEnds() throws IOException {
        Path bits = write("a/Bits.java", BITS);
        Files.createSymbolicLink(root.resolve("a/up"), root);
        Files.createSymbolicLink(root.resolve("a/here"), root.resolve("a"));

        assertEquals(List.of("Bits#low(int)"), users("low", bits));
    }
}
