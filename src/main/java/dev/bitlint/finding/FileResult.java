package dev.bitlint.finding;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one file.
 *
 * @param file as it was given to the engine
 * @param path as reports spell it
 * @param text the decoded file with its byte-order mark, or empty if it has no findings and no marks
 * @param unknownOperands how many of its bit operations have an operand of unknown type
 * @param problem why the file was not analysed
 * @param cause the crash behind the problem, if there was one
 */
public record FileResult(
        Path file,
        String path,
        String text,
        List<Finding> findings,
        int unknownOperands,
        @Nullable Problem problem,
        @Nullable Throwable cause) {}
