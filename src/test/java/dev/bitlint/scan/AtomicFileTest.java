package dev.bitlint.scan;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.bitlint.scan.settings.AtomicFile;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class AtomicFileTest {
    private static final byte[] OLD = {1};
    private static final byte[] NEW = {2, 3};

    @TempDir
    Path folder;

    @Test
    void permissionsAndSymlinksStay() throws IOException {
        Path file = Files.write(folder.resolve("file"), OLD);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        AtomicFile.write(link, NEW);
        assertTrue(Files.isSymbolicLink(link));
        assertArrayEquals(NEW, Files.readAllBytes(file));
        assertEquals("rwxr-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    }

    @Test
    void aNewFileGetsItsFoldersAndTheUsualPermissions() throws IOException {
        Path file = folder.resolve("a/b/file");
        AtomicFile.write(file, NEW);
        assertEquals(
                Files.getPosixFilePermissions(Files.write(folder.resolve("usual"), OLD)),
                Files.getPosixFilePermissions(file));
    }

    @Test
    void aFileThatHasChangedIsNotReplaced() throws IOException {
        Path file = Files.write(folder.resolve("file"), OLD);
        assertFalse(AtomicFile.replace(file, new byte[] {9}, NEW));
        assertArrayEquals(OLD, Files.readAllBytes(file));
        assertArrayEquals(new String[] {"file"}, folder.toFile().list());
        assertTrue(AtomicFile.replace(file, OLD, NEW));
        assertArrayEquals(NEW, Files.readAllBytes(file));
    }

    @Test
    void aReadOnlyFileIsNotReplaced() throws IOException {
        Path file = Files.write(folder.resolve("file"), OLD);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
        assumeFalse(Files.isWritable(file), "root writes anything");
        assertThrows(AccessDeniedException.class, () -> AtomicFile.write(file, NEW));
    }
}
