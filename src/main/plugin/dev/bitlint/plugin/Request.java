package dev.bitlint.plugin;

import java.io.File;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a plugin sends to the JVM that scans.
 *
 * @param scans one for each release that the module's files are compiled for
 * @param cache the folder that keeps results for the next build, or null for none
 * @param unknownTypesAdvice how this build tool's user makes unknown types known
 */
public record Request(
        Goal goal,
        Folders folders,
        List<Sources> scans,
        Options options,
        @Nullable File cache,
        String unknownTypesAdvice)
        implements Serializable {

    /** What to do about the findings. */
    public sealed interface Goal extends Serializable {}

    /** Report them, and count those that fail the build. */
    public record Check(
            boolean noBaseline,
            @Nullable String since,
            @Nullable String failOn,
            boolean failOnViolation) implements Goal {}

    /** Accept them. */
    public record Baseline() implements Goal {}

    /**
     * Fix them. Those that are left fail nothing.
     *
     * @param patch if not null, gets the fixes in place of the sources
     * @param repairFlag how this build tool's user asks for repairs
     */
    public record Fix(
            boolean noBaseline,
            @Nullable String since,
            boolean repair,
            @Nullable File patch,
            String repairFlag) implements Goal {}

    /** A {@link Layout} as files, since a path cannot be serialised. */
    public record Folders(File top, File module, File output) implements Serializable {
        public static Folders of(Layout layout) {
            return new Folders(
                    layout.top().toFile(),
                    layout.folder().toFile(),
                    layout.output().toFile());
        }

        public Layout layout() {
            return new Layout(top.toPath(), module.toPath(), output.toPath());
        }
    }

    /**
     * One scan: all that is in the roots, except for the foreign files.
     *
     * @param visibleRoots the sources to resolve against
     * @param release as javac spells it; empty if it is not known
     */
    public record Sources(
            List<File> roots,
            List<File> foreign,
            List<File> visibleRoots,
            List<File> classPath,
            String release,
            @Nullable String encoding)
            implements Serializable {}
}
