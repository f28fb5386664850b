package dev.bitlint.gradle;

import dev.bitlint.plugin.Options;
import java.io.File;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a task sends to the process that scans. */
public record Request(ScanWork.Goal goal, String task, Folders folders, Sources sources, Choices choices)
        implements Serializable {

    record Folders(File top, File project, File output, File reports) implements Serializable {}

    /** @param foreign the files in the roots that the source set leaves out */
    record Sources(
            List<File> roots,
            List<File> foreign,
            List<File> visibleRoots,
            List<File> classPath,
            String release,
            @Nullable String encoding)
            implements Serializable {}

    record Choices(
            Options options,
            boolean noBaseline,
            @Nullable String since,
            @Nullable String failOn,
            boolean failOnViolation,
            List<String> formats,
            boolean repair,
            boolean diff)
            implements Serializable {

        static Choices of(BitlintExtension settings) {
            return new Choices(
                    new Options(
                            settings.getIncludeGenerated().get(),
                            List.copyOf(settings.getIncludes().get()),
                            List.copyOf(settings.getExcludes().get()),
                            List.copyOf(settings.getOnly().get()),
                            List.copyOf(settings.getEnable().get()),
                            List.copyOf(settings.getDisable().get()),
                            settings.getBaseline().getOrNull(),
                            settings.getConfig().getOrNull()),
                    settings.getNoBaseline().get(),
                    settings.getSince().getOrNull(),
                    settings.getFailOn().getOrNull(),
                    settings.getFailOnViolation().get(),
                    List.copyOf(settings.getFormats().get()),
                    settings.getRepair().get(),
                    settings.getDiff().get());
        }
    }
}
