package dev.bitlint.scan.cache;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** A few classes in two source roots whose findings depend on each other in every way, and random changes to them. */
final class RandomProject {
    private static final List<String> TYPES = List.of("A", "B", "C", "D", "E", "F", "G");
    private static final List<String> ROOTS = List.of("one/src", "two/src");
    private static final int WIDTH = 120;

    /** One line of a class each. {@code $} stands for any class, and {@code #} for the class itself. */
    private static final List<List<String>> LINES = List.of(
            List.of("", "import q.*;", "import p.*;", "import static $.LIMIT;", "import static $.*;"),
            List.of("public class # {", "public class # {", "public class # extends $ {", "public final class # {"),
            List.of(
                    "",
                    "public static final int SHIFT = 3;",
                    "public static final int SHIFT = 40;",
                    "public static final int SHIFT = $.LIMIT + 1;"),
            List.of(
                    "",
                    "public static final int LIMIT = 4;",
                    "public static final int LIMIT = 35;",
                    "public static final int LIMIT = $.SHIFT;"),
            List.of(
                    "",
                    "int far(int x) { return x << $.SHIFT; }",
                    "int far(int x) { return x << LIMIT; }",
                    "int far(int x) { return x << $.distance(); }"),
            List.of(
                    "",
                    "public static int distance() { return 33; }",
                    "public static int distance() { return 2; }",
                    "public static int distance() { return $.distance(); }"),
            List.of(
                    "",
                    "public static int mask(int n) { return (1 << n) - 1; }",
                    "public static int mask(int n) { return 1 << n; }",
                    "public static int mask(int n) { return $.mask(n); }"),
            List.of(
                    "",
                    "int slot(int at, int n) { return at % $.mask(n); }",
                    "int slot(int at, int n) { return at & $.mask(n); }"),
            List.of(
                    "",
                    "public byte get() { return b; }",
                    "public int get() { return b & 0xFF; }",
                    "public long get() { return b; }",
                    "public int get() { return b; }"),
            List.of("public byte b; public $ next;", "public int b; public $ next;", "public byte b;"),
            List.of(
                    "",
                    "long high($ o) { return o.next.get() << 40; }",
                    "int join($ o) { return 1 << 8 | o.next.b; }",
                    "boolean is($ o) { return o.get() == 200; }"),
            List.of(
                    "",
                    "static long bit#(int n) { return 1 << n; }",
                    "public static long bit#(int n) { return 1 << n; }"),
            List.of(
                    "",
                    "long use() { return $.bit@(3); }",
                    "long use() { return $.bit@(40); }",
                    "long use() { return $.bit@(SHIFT); }"),
            List.of(
                    "",
                    "public static int low#(int n) { return n; }",
                    "public static int low#(int n) { return (byte) n; }",
                    "public static int low#(int n) { return n & 7; }"),
            List.of(
                    "",
                    "boolean over(int n) { return $.low@(n) == 200; }",
                    "boolean over(int n) { return $.low@(n) < 0; }"),
            List.of(
                    "",
                    "public static int size#(java.util.BitSet s) { return s.cardinality(); }",
                    "public static int size#(java.util.BitSet s) { return 1; }"),
            List.of("", "", "int wide# = 3;  long field() { return 1 << wide#; }"),
            List.of("", "", "void set($ o) { o.wide@ = 50; }", "void set($ o) { o.wide@ = 5; }"),
            List.of("", "// A remark.", "/* Two\n lines. */", "// bitlint:ignore shift-out-of-range"),
            List.of("}", "}", "}", "}", "}", "}", "} class G {}", "} }"));

    private record Source(String type, String packageName, List<String> lines) {
        String text() {
            StringBuilder text = new StringBuilder("package " + packageName + ";\n");
            lines.forEach(line ->
                    text.append(line).append(" ".repeat(WIDTH - line.length())).append('\n'));
            return text.toString();
        }
    }

    private final Path folder;
    private final Random random;
    private final Map<Path, Source> sources = new TreeMap<>();

    RandomProject(Path folder, long seed) throws IOException {
        this.folder = folder;
        random = new Random(seed);
        for (String type : TYPES) {
            add(type);
        }
    }

    /** Makes one change, and says which. An edit leaves the size as it was, and the time stamp too. */
    String change() throws IOException {
        Path file = any(List.copyOf(sources.keySet()));
        Source source = sources.get(file);
        int kind = random.nextInt(24);
        if (kind == 0 || sources.size() < TYPES.size() - 1) {
            return "added " + add(any(TYPES));
        } else if (kind <= 2) {
            sources.remove(file);
            Path target = placeOf(source.type(), source.packageName());
            if (kind == 1) {
                Files.delete(file);
                return "deleted " + file;
            }
            Files.createDirectories(target.getParent());
            sources.put(Files.move(file, target, StandardCopyOption.REPLACE_EXISTING), source);
            return "moved " + file + " to " + target;
        }
        int at = random.nextInt(LINES.size());
        String old = source.lines().set(at, line(at, source.type()));
        FileTime time = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(Files.writeString(file, source.text()), time);
        return "in " + file + " `" + old + "` became `" + source.lines().get(at) + "`";
    }

    private Path add(String type) throws IOException {
        List<String> lines = new ArrayList<>();
        for (int at = 0; at < LINES.size(); at++) {
            lines.add(at == LINES.size() - 1 ? "}" : line(at, type));
        }
        Source source = new Source(type, packageOf(type), lines);
        Path file = placeOf(type, source.packageName());
        Files.createDirectories(file.getParent());
        sources.put(Files.writeString(file, source.text()), source);
        return file;
    }

    private static String packageOf(String type) {
        return TYPES.indexOf(type) < 5 ? "p" : "q";
    }

    private Path placeOf(String type, String packageName) {
        return folder.resolve(any(ROOTS)).resolve(packageName).resolve(type + ".java");
    }

    /** {@code @} is the simple name of the class that {@code $} stands for. */
    private String line(int at, String own) {
        String other = any(TYPES);
        boolean isQualified = at == 0 || random.nextInt(3) > 0;
        return any(LINES.get(at))
                .replace("#", own)
                .replace("$", isQualified ? packageOf(other) + "." + other : other)
                .replace("@", other);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
