package dev.bitlint.scan.engine;

import dev.bitlint.knowledge.Contracts;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;

/**
 * How {@link Engine} reads files.
 *
 * @param release the Java release of the sources; if empty, any release is read
 * @param classPath jars and class folders, which are read and never loaded
 * @param sourceRoots more sources to resolve against, which are not reported on
 * @param skipping whether members in which no subscription can match are passed over, which changes no result
 * @param workingDirectory what reported paths are relative to
 */
public record EngineOptions(
        Charset encoding,
        OptionalInt release,
        List<Path> classPath,
        List<Path> sourceRoots,
        int threads,
        boolean skipping,
        Path workingDirectory,
        Contracts contracts) {
    Path absolute(Path file) {
        return workingDirectory.toAbsolutePath().resolve(file).normalize();
    }

    List<Path> absolute(List<Path> files) {
        return files.stream().map(this::absolute).toList();
    }
}
