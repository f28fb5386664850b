package dev.bitlint.gradle;

import dev.bitlint.plugin.Layout;
import dev.bitlint.plugin.Options;
import dev.bitlint.plugin.Request;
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
import org.gradle.api.tasks.LocalState;
import org.gradle.api.tasks.Nested;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.SkipWhenEmpty;
import org.gradle.work.DisableCachingByDefault;
import org.gradle.workers.WorkerExecutor;
import org.jspecify.annotations.Nullable;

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

    /** Keeps the results of single files, for when the task is not up to date. */
    @LocalState
    public abstract DirectoryProperty getCache();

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

    void submit(Request.Goal goal, ScanWork.@Nullable Reports reports) {
        RuleJars.requireRulesIn(getRuleJars().getFiles());
        Path engine = EngineJar.unpackBelow(getGradleHome().get().getAsFile().toPath());
        File cache =
                getSettings().get().getNoCache().get() ? null : getCache().get().getAsFile();
        Request request = new Request(goal, Request.Folders.of(layout()), List.of(sources()), options(), cache, "");
        getWorkers()
                .processIsolation(worker -> {
                    worker.getClasspath().from(engine, getRuleJars());
                    worker.getForkOptions()
                            .setMaxHeapSize(getSettings().get().getMaxHeapSize().get());
                    worker.getForkOptions().jvmArgs(EngineJar.flagsOf(engine));
                })
                .submit(ScanWork.class, work -> {
                    work.getRequest().set(request);
                    work.getReports().set(reports);
                });
    }

    private Request.Sources sources() {
        return new Request.Sources(
                existing(getRoots()),
                existing(javaIn(getRoots()).minus(getSource())),
                existing(getRoots().plus(getOtherRoots())),
                existing(getClassPath()),
                getRelease().get(),
                getSettings().get().getEncoding().orElse(getCompilerEncoding()).getOrNull());
    }

    private Options options() {
        BitlintExtension settings = getSettings().get();
        return new Options(
                settings.getIncludeGenerated().get(),
                List.copyOf(settings.getIncludes().get()),
                List.copyOf(settings.getExcludes().get()),
                List.copyOf(settings.getOnly().get()),
                List.copyOf(settings.getEnable().get()),
                List.copyOf(settings.getDisable().get()),
                settings.getBaseline().getOrNull(),
                settings.getConfig().getOrNull());
    }

    private static FileTree javaIn(FileCollection roots) {
        return roots.getAsFileTree().matching(files -> files.include("**/*.java"));
    }

    private static List<File> existing(FileCollection files) {
        return files.getFiles().stream().filter(File::exists).toList();
    }
}
