package dev.bitlint.fix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bitlint.scan.settings.Settings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real scans and real files, and patches that git itself applies. */
class FixerTest {
    private static final String BEFORE = """
            class A { boolean first(int x) { return Integer.bitCount(x) == 0; }
                // café
                boolean last(long x) {
                    return Long.bitCount(x) == 0; } }
            """;
    private static final String AFTER = BEFORE.replaceAll("\\w+\\.bitCount\\(x\\)", "x");

    @TempDir
    Path folder;

    /** A way to save a file, and the encoding that the user names for it. */
    record Saved(String name, UnaryOperator<String> form, Charset written, Charset named) {
        Saved(String name, UnaryOperator<String> form) {
            this(name, form, UTF_8, UTF_8);
        }

        byte[] bytes(String text) {
            return form.apply(text).getBytes(written);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Saved> ways() {
        UnaryOperator<String> marked = text -> "\uFEFF" + text;
        return Stream.of(
                new Saved("LF", text -> text),
                new Saved("CRLF", text -> text.replace("\n", "\r\n")),
                new Saved("CR", text -> text.replace("\n", "\r")),
                new Saved(
                        "mixed line ends",
                        text -> text.replaceFirst("\n", "\r\n").replace("{\n", "{\r")),
                new Saved("no final newline", String::strip),
                new Saved("CRLF and no final newline", text -> text.strip().replace("\n", "\r\n")),
                new Saved("no newline after a last comment", text -> text + "// end"),
                new Saved(
                        "tabs and trailing blanks",
                        text -> text.replace("    ", "\t").replace("\n", " \n")),
                new Saved("two hunks", text -> text.replace("// café", "\n".repeat(9) + "/* 😀\n-- a\n@@ \\ */")),
                new Saved("byte-order mark", marked),
                new Saved("Latin-1", text -> text, ISO_8859_1, ISO_8859_1),
                new Saved("UTF-16, big end first", marked, UTF_16BE, UTF_16),
                new Saved("UTF-16, little end first", marked, UTF_16LE, UTF_16),
                new Saved("UTF-16 without a mark", text -> text, UTF_16BE, UTF_16),
                new Saved("UTF-16LE", marked, UTF_16LE, UTF_16LE));
    }

    @ParameterizedTest
    @MethodSource("ways")
    void everyOtherByteStays(Saved saved) throws Exception {
        Path file = Files.write(folder.resolve("A.java"), saved.bytes(BEFORE));
        Settings settings = Settings.in(folder).encoding(saved.named()).build();

        byte[] patch = patch(settings);
        assertArrayEquals(saved.bytes(BEFORE), Files.readAllBytes(file));
        git(folder, patch, "apply");
        assertArrayEquals(saved.bytes(AFTER), Files.readAllBytes(file));

        Files.write(file, saved.bytes(BEFORE));
        FixResult result = Fixer.apply(settings, false);
        assertArrayEquals(saved.bytes(AFTER), Files.readAllBytes(file));
        assertEquals(2, result.fixes());
        assertEquals(List.of("A.java"), result.files());
        assertEquals(List.of(), result.remaining().findings());
        assertEquals(List.of(), Fixer.apply(settings, false).files());
        assertEquals(0, patch(settings).length);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"two words", "tab\there", "line\nbreak", "quote\"d", "back\\slash", "-dash", "größe 位", "\033[2J"
            })
    void patchesNameAnyFile(String name) throws Exception {
        assumeTrue(Charset.forName(System.getProperty("native.encoding"))
                .newEncoder()
                .canEncode(name));
        Path file = write(name + "/" + name + ".java");
        git(folder, patch(Settings.in(folder).build()), "apply");
        assertEquals(AFTER, Files.readString(file));
    }

    @Test
    void aPatchAppliesInTheFolderOfARepositoryWhereItWasMade() throws Exception {
        List<Path> files = List.of(write("module/one/A.java"), write("module/two/A.java"));
        git(folder, new byte[0], "init");
        git(
                folder.resolve("module"),
                patch(Settings.in(folder.resolve("module")).build()),
                "apply");
        for (Path file : files) {
            assertEquals(AFTER, Files.readString(file));
        }
    }

    @Test
    void repairsAreMadeOnlyWhenAskedFor() throws IOException {
        String wrong = "class A { long bit(int n) { return 1 << n; } }";
        Path file = Files.writeString(folder.resolve("A.java"), wrong);
        assertEquals(
                1,
                Fixer.apply(Settings.in(folder).build(), false)
                        .remaining()
                        .findings()
                        .size());
        assertEquals(wrong, Files.readString(file));
        Fixer.apply(Settings.in(folder).build(), true);
        assertEquals(wrong.replace("1 <<", "1L <<"), Files.readString(file));
    }

    @Test
    void suppressedFindingsAreLeftAlone() throws IOException {
        String mark = "@SuppressWarnings(\"bitlint:count-for-empty\") boolean last";
        Path file = Files.writeString(folder.resolve("A.java"), BEFORE.replace("boolean last", mark));
        Fixer.apply(Settings.in(folder).build(), false);
        assertEquals(BEFORE.replace("boolean last", mark).replace("Integer.bitCount(x)", "x"), Files.readString(file));
    }

    @Test
    void permissionsAndLinksStayAndNoOtherFileIsLeft() throws IOException {
        Path file = write("real/A.java");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
        Path link = Files.createSymbolicLink(folder.resolve("Link.java"), file);
        assertEquals(
                List.of(),
                Fixer.apply(Settings.in(folder).build(), false).remaining().problems());
        assertEquals(AFTER, Files.readString(file));
        assertTrue(Files.isSymbolicLink(link));
        assertEquals("rwxr-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
        try (Stream<Path> files = Files.list(file.getParent())) {
            assertEquals(List.of(file), files.toList());
        }
    }

    @Test
    void nothingIsWrittenOutsideTheGivenPaths() throws Exception {
        List<Path> outside = List.of(write("out/A.java"), write("out/folder/A.java"), write("out/Hard.java"));
        Path inside = write("in/A.java");
        Path link = Files.createSymbolicLink(folder.resolve("in/Link.java"), outside.get(0));
        Files.createSymbolicLink(folder.resolve("in/folder"), outside.get(1).getParent());
        Files.createLink(folder.resolve("in/Hard.java"), outside.get(2));

        FixResult result = Fixer.apply(paths(Path.of("in")), false);
        assertEquals(AFTER, Files.readString(inside));
        for (Path file : outside) {
            assertEquals(BEFORE, Files.readString(file));
        }
        assertTrue(result.remaining().problems().toString().contains("outside the given paths"));

        git(folder, patch(paths(link)), "apply");
        assertEquals(AFTER, Files.readString(outside.get(0)));
        Fixer.apply(paths(Path.of("in/folder")), false);
        assertEquals(AFTER, Files.readString(outside.get(1)));
    }

    @Test
    void aReadOnlyFileIsNamedAndTheOthersAreFixed() throws IOException {
        Path locked = write("one/A.java");
        Path open = write("two/A.java");
        Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("r--r--r--"));
        assumeFalse(Files.isWritable(locked), "root may write anything");
        FixResult result = Fixer.apply(Settings.in(folder).build(), false);
        assertEquals(BEFORE, Files.readString(locked));
        assertEquals(AFTER, Files.readString(open));
        assertTrue(result.remaining().problems().get(0).message().contains("permission denied"));
    }

    private Settings paths(Path path) {
        return Settings.in(folder).paths(List.of(path)).build();
    }

    private Path write(String path) throws IOException {
        Path file = folder.resolve(path);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, BEFORE);
    }

    private static byte[] patch(Settings settings) throws IOException {
        ByteArrayOutputStream patch = new ByteArrayOutputStream();
        assertEquals(List.of(), Fixer.diff(settings, false, patch).remaining().problems());
        return patch.toByteArray();
    }

    private static void git(Path directory, byte[] input, String command) throws IOException, InterruptedException {
        Process git = new ProcessBuilder("git", "-c", "core.autocrlf=false", "-c", "apply.whitespace=nowarn", command)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .start();
        try (OutputStream in = git.getOutputStream()) {
            in.write(input);
        }
        String output = new String(git.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, git.waitFor(), output + new String(input, UTF_8));
    }
}
