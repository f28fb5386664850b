package dev.bitlint.gradle;

import dev.bitlint.plugin.Layout;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.FileTree;
import org.gradle.api.file.ProjectLayout;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.IgnoreEmptyDirectories;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Nested;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.SkipWhenEmpty;
import org.gradle.work.DisableCachingByDefault;
import org.gradle.workers.WorkerExecutor;

/** What the tasks read, and how they start a scan: in a process of its own, on Gradle's Java and not the project's. */
@DisableCachingByDefault(because = "Each subclass decides")
@SuppressWarnings("JavaxInjectOnAbstractMethod") // Gradle implements the getters.
public abstract class ScanTask extends DefaultTask {
    @Nested
    public abstract Property<BitlintExtension> getSettings();

    @InputFiles
    @SkipWhenEmpty
    @IgnoreEmptyDirectories
    @PathSensitive(PathSensitivity.RELATIVE)
    public abstract ConfigurableFileCollection getSource();

    @Internal
    public abstract ConfigurableFileCollection getRoots();

    /** More sources to resolve against, which are not reported on. */
    @Internal
    public abstract ConfigurableFileCollection getOtherRoots();

    @InputFiles
    @IgnoreEmptyDirectories
    @PathSensitive(PathSensitivity.RELATIVE)
    public FileTree getVisibleSource() {
        return javaIn(getRoots().plus(getOtherRoots()));
    }

    @Classpath
    public abstract ConfigurableFileCollection getClassPath();

    @Classpath
    public abstract ConfigurableFileCollection getRuleJars();

    @Input
    public abstract Property<String> getRelease();

    @Input
    @Optional
    public abstract Property<String> getCompilerEncoding();

    @Internal
    public abstract DirectoryProperty getReports();

    @Internal
    public abstract DirectoryProperty getTop();

    @Internal
    public abstract DirectoryProperty getGradleHome();

    @Inject
    protected abstract ProjectLayout getProjectLayout();

    @Inject
    protected abstract WorkerExecutor getWorkers();

    Layout layout() {
        return new Layout(
                getTop().get().getAsFile().toPath(),
                getProjectLayout().getProjectDirectory().getAsFile().toPath(),
                getProjectLayout().getBuildDirectory().get().getAsFile().toPath());
    }

    void submit(ScanWork.Goal goal) {
        BitlintExtension settings = getSettings().get();
        Layout layout = layout();
        Path engine = EngineJar.unpackBelow(getGradleHome().get().getAsFile().toPath());
        getWorkers()
                .processIsolation(worker -> {
                    worker.getClasspath().from(engine, getRuleJars());
                    worker.getForkOptions()
                            .setMaxHeapSize(settings.getMaxHeapSize().get());
                    // The optimising compiler would take as much processor time as the scan.
                    worker.getForkOptions().jvmArgs("-XX:TieredStopAtLevel=1");
                })
                .submit(
                        ScanWork.class,
                        work -> work.getRequest()
                                .set(new Request(
                                        goal,
                                        getPath(),
                                        new Request.Folders(
                                                layout.top().toFile(),
                                                layout.folder().toFile(),
                                                layout.output().toFile(),
                                                getReports().get().getAsFile()),
                                        new Request.Sources(
                                                existing(getRoots()),
                                                existing(javaIn(getRoots()).minus(getSource())),
                                                existing(getRoots().plus(getOtherRoots())),
                                                existing(getClassPath()),
                                                getRelease().get(),
                                                settings.getEncoding()
                                                        .orElse(getCompilerEncoding())
                                                        .getOrNull()),
                                        Request.Choices.of(settings))));
    }

    private static FileTree javaIn(FileCollection roots) {
        return roots.getAsFileTree().matching(files -> files.include("**/*.java"));
    }

    private static List<File> existing(FileCollection files) {
        return files.getFiles().stream().filter(File::exists).toList();
    }
}
