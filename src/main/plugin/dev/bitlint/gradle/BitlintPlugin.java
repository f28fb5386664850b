package dev.bitlint.gradle;

import java.util.Locale;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.component.ProjectComponentIdentifier;
import org.gradle.api.attributes.Category;
import org.gradle.api.attributes.VerificationType;
import org.gradle.api.file.FileCollection;
import org.gradle.api.model.ObjectFactory;
import org.gradle.api.plugins.JavaBasePlugin;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.compile.JavaCompile;

/** The plugin {@code dev.bitlint}: tasks that check, accept and fix the findings of each source set. */
public final class BitlintPlugin implements Plugin<Project> {
    @Override
    public void apply(Project project) {
        BitlintExtension settings = project.getExtensions().create("bitlint", BitlintExtension.class);
        new Defaults(project.getProviders()).applyTo(settings);
        project.getConfigurations().register("bitlint", rules -> {
            rules.setDescription("Jars that hold more rules for bitlint.");
            rules.setCanBeConsumed(false);
        });
        TaskProvider<Task> baseline = project.getTasks()
                .register("bitlintBaseline", task -> describe(task, "Accepts today's bitlint findings."));
        TaskProvider<Task> fix =
                project.getTasks().register("bitlintFix", task -> describe(task, "Applies bitlint's fixes."));
        project.getPlugins()
                .withType(
                        JavaBasePlugin.class,
                        java -> sourceSets(project).all(sourceSet -> addTasks(project, sourceSet, baseline, fix)));
    }

    private static void addTasks(
            Project project, SourceSet sourceSet, TaskProvider<Task> allBaselines, TaskProvider<Task> allFixes) {
        TaskContainer tasks = project.getTasks();
        TaskProvider<?> check = register(project, sourceSet, "bitlint", CheckTask.class);
        TaskProvider<?> baseline = register(project, sourceSet, "bitlintBaseline", BaselineTask.class);
        TaskProvider<?> fix = register(project, sourceSet, "bitlintFix", FixTask.class);
        check.configure(task -> {
            describe(task, "Reports the bit-manipulation mistakes in the " + sourceSet.getName() + " source set.");
            task.mustRunAfter(baseline, fix);
        });
        baseline.configure(task -> task.mustRunAfter(fix));
        tasks.named(sourceSet.getCompileJavaTaskName()).configure(task -> task.mustRunAfter(fix));
        tasks.named(JavaBasePlugin.CHECK_TASK_NAME).configure(task -> task.dependsOn(check));
        allBaselines.configure(task -> task.dependsOn(baseline));
        allFixes.configure(task -> task.dependsOn(fix));
    }

    private static <T extends ScanTask> TaskProvider<T> register(
            Project project, SourceSet sourceSet, String prefix, Class<T> type) {
        String name = sourceSet.getName();
        String taskName = prefix + name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
        return project.getTasks().register(taskName, type, task -> configure(task, project, sourceSet));
    }

    private static void configure(ScanTask task, Project project, SourceSet sourceSet) {
        BitlintExtension settings = project.getExtensions().getByType(BitlintExtension.class);
        task.getSettings().set(settings);
        Provider<Boolean> skip = settings.getSkip();
        Provider<Boolean> includeTests = settings.getIncludeTests();
        boolean isTests = sourceSet.getName().matches("test.*|.*Test.*");
        task.onlyIf("bitlint is on for this source set", unused -> !skip.get() && (!isTests || includeTests.get()));

        task.getSource().from(sourceSet.getAllJava());
        task.getRoots().from(sourceSet.getAllJava().getSourceDirectories());
        task.getOtherRoots().from(project.provider(() -> mainRoots(project)), siblingRoots(project, sourceSet));
        task.getClassPath().from(project.provider(sourceSet::getCompileClasspath));
        task.getRuleJars().from(project.getConfigurations().named("bitlint"));

        // Not mapped from the compiler's task, which would then have to run first.
        Provider<JavaCompile> compiler =
                project.provider(() -> (JavaCompile) project.getTasks().getByName(sourceSet.getCompileJavaTaskName()));
        task.getRelease().set(project.provider(() -> release(compiler.get())));
        task.getCompilerEncoding()
                .set(project.provider(() -> compiler.get().getOptions().getEncoding()));

        task.getTop().set(project.getRootDir());
        task.getGradleHome().set(project.getGradle().getGradleUserHomeDir());
        task.getCache().convention(project.getLayout().getBuildDirectory().dir("bitlint-cache/" + sourceSet.getName()));
        task.getReports()
                .convention(project.getLayout().getBuildDirectory().dir("reports/bitlint/" + sourceSet.getName()));
    }

    private static String release(JavaCompile compiler) {
        Provider<Integer> release = compiler.getOptions().getRelease();
        return release.isPresent() ? release.get().toString() : compiler.getSourceCompatibility();
    }

    private static FileCollection mainRoots(Project project) {
        SourceSet main = sourceSets(project).findByName(SourceSet.MAIN_SOURCE_SET_NAME);
        return main == null ? project.files() : main.getAllJava().getSourceDirectories();
    }

    /** The sources of the projects that are compiled against, which tell more about their values than their classes do. */
    private static FileCollection siblingRoots(Project project, SourceSet sourceSet) {
        ObjectFactory objects = project.getObjects();
        Configuration classPath =
                project.getConfigurations().getByName(sourceSet.getCompileClasspathConfigurationName());
        return classPath
                .getIncoming()
                .artifactView(view -> {
                    view.withVariantReselection();
                    view.componentFilter(ProjectComponentIdentifier.class::isInstance);
                    view.getAttributes()
                            .attribute(
                                    Category.CATEGORY_ATTRIBUTE, objects.named(Category.class, Category.VERIFICATION))
                            .attribute(
                                    VerificationType.VERIFICATION_TYPE_ATTRIBUTE,
                                    objects.named(VerificationType.class, VerificationType.MAIN_SOURCES));
                })
                .getFiles();
    }

    private static SourceSetContainer sourceSets(Project project) {
        return project.getExtensions().getByType(SourceSetContainer.class);
    }

    private static void describe(Task task, String description) {
        task.setGroup(JavaBasePlugin.VERIFICATION_GROUP);
        task.setDescription(description);
    }
}
