package dev.bitlint.source;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.source.files.ClassPath;
import dev.bitlint.source.files.SourceFile;
import dev.bitlint.source.files.SourceFiles;
import dev.bitlint.source.files.SourcePath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NameIndexTest {
    @TempDir
    Path root;

    @Test
    void aRecordIsIndexedByItsOwnTextThoughItsMembersNeedOtherFiles() throws IOException {
        Files.writeString(root.resolve("Other.java"), "class Other {}" + " ".repeat(200));
        Path path = Files.writeString(
                root.resolve("Flag.java"),
                "record Flag(int bits) { Other other() { return null; } int count() { return Integer.bitCount(bits); } }");
        SourceFiles files = new SourceFiles(StandardCharsets.UTF_8, OptionalInt.empty(), Map.of());
        SourceFile file = files.at(path);
        try (ClassPath classPath = new ClassPath(List.of())) {
            SourcePath sourcePath = new SourcePath(files, classPath, List.of(file.root()), List.of());
            SourceUnit unit = new Compilation(sourcePath, file.root(), OptionalInt.empty()).pullIn(file);

            List<Member> found = unit.mentions().mentioning("bitCount");

            assertEquals(List.of("count"), found.stream().map(Member::name).toList());
        }
    }
}
