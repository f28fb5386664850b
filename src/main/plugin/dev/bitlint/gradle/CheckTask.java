package dev.bitlint.gradle;

import dev.bitlint.plugin.Layout;
import dev.bitlint.plugin.Request;
import dev.bitlint.scan.settings.PathText;
import dev.bitlint.scan.settings.ProjectFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gradle.api.JavaVersion;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.TaskAction;

/** Reports the findings of one source set, and fails on errors and warnings. */
@CacheableTask
public abstract class CheckTask extends ScanTask {
    @SuppressWarnings("this-escape")
    public CheckTask() {
        getOutputs().upToDateWhen(task -> ((CheckTask) task).readsOnlyItsInputs());
        getOutputs().cacheIf("neither `since` nor `extends` is used", task -> ((CheckTask) task).readsOnlyItsInputs());
    }

    @Override
    @OutputDirectory
    public abstract DirectoryProperty getReports();

    /** Reports, globs and the baseline name files from the top of the build, and the report's category is the task. */
    @Input
    public List<String> getPlaces() {
        Path top = layout().top();
        return Stream.concat(
                        Stream.of(getPath()),
                        getRoots().getFiles().stream().map(root -> PathText.relative(top, root.toPath())))
                .toList();
    }

    /** The scan resolves against the classes of the Java that runs it. */
    @Input
    public String getJavaVersion() {
        return JavaVersion.current().getMajorVersion();
    }

    /** The content of each file that may steer the scan, by its path, since where it lies decides what it applies to. */
    @Input
    public Map<String, String> getSettingsFiles() {
        Layout layout = layout();
        BitlintExtension settings = getSettings().get();
        List<String> names = List.of(Layout.CONFIG, Layout.BASELINE, ".gitignore", ".git/info/exclude");
        List<Path> candidates = new ArrayList<>();
        Stream.ofNullable(layout.settingsFile(settings.getConfig().getOrNull(), Layout.CONFIG))
                .forEach(candidates::add);
        Stream.ofNullable(layout.settingsFile(settings.getBaseline().getOrNull(), Layout.BASELINE))
                .forEach(candidates::add);
        getSource().getFiles().stream()
                .map(File::getParentFile)
                .distinct()
                .flatMap(folder -> ProjectFiles.upwards(folder.toPath()).stream())
                .distinct()
                .forEach(folder -> names.forEach(name -> candidates.add(folder.resolve(name))));
        Map<String, String> contents = new TreeMap<>();
        for (Path file : candidates) {
            if (Files.isRegularFile(file)) {
                contents.put(PathText.relative(layout.top(), file), read(file));
            }
        }
        return contents;
    }

    @TaskAction
    public void run() {
        BitlintExtension settings = getSettings().get();
        submit(
                new Request.Check(
                        settings.getNoBaseline().get(),
                        settings.getSince().getOrNull(),
                        settings.getFailOn().getOrNull(),
                        settings.getFailOnViolation().get()),
                new ScanWork.Reports(
                        getReports().get().getAsFile(),
                        List.copyOf(settings.getFormats().get()),
                        getPath()));
    }

    /** Git's history, and the files that a configuration extends, are known only to the scan. */
    private boolean readsOnlyItsInputs() {
        return !getSettings().get().getSince().isPresent()
                && getSettingsFiles().entrySet().stream()
                        .noneMatch(file -> !file.getKey().endsWith(".json")
                                && file.getValue().contains("extends"));
    }

    private static String read(Path file) {
        try {
            return Files.readString(file, StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + file, e);
        }
    }
}
