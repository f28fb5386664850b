package dev.bitlint.maven;

import dev.bitlint.plugin.Layout;
import dev.bitlint.scan.discovery.Modules;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Dependency;
import org.apache.maven.project.MavenProject;

/** Where a module's sources are, and which other sources it can see. */
record MavenModule(MavenProject project, MavenSession session) {
    Path folder() {
        return folderOf(project);
    }

    /** The project in whose folder Maven was started. */
    static MavenProject start(MavenSession session) {
        return session.getAllProjects().stream()
                .filter(MavenProject::isExecutionRoot)
                .findFirst()
                .orElse(session.getTopLevelProject());
    }

    /** The folder of the outermost parent around that project: the same for every module, and from wherever Maven starts. */
    Path top() {
        Path top = folderOf(start(session));
        for (MavenProject parent = start(session).getParent();
                parent != null && parent.getBasedir() != null;
                parent = parent.getParent()) {
            if (top.startsWith(folderOf(parent))) {
                top = folderOf(parent);
            }
        }
        return top;
    }

    Layout layout() {
        return new Layout(
                top(), folder(), Path.of(project.getBuild().getDirectory()).normalize());
    }

    List<Path> mainRoots() {
        return absolute(project.getCompileSourceRoots());
    }

    List<Path> testRoots() {
        return absolute(project.getTestCompileSourceRoots());
    }

    /** This module's own roots, and those of the modules that it depends on, compiled or not. */
    List<Path> visibleRoots(boolean tests) {
        Set<Path> roots = new LinkedHashSet<>();
        collect(tests, new HashSet<>(), roots);
        if (!top().equals(folderOf(start(session)))) {
            // Started inside a project, Maven does not load the modules beside this one.
            roots.addAll(Modules.sourceRootsAround(top(), List.of(top())));
        }
        return roots.stream().filter(Files::isDirectory).toList();
    }

    /** The module of this build that has these coordinates, even if {@code -pl} leaves it out. */
    Optional<MavenProject> sibling(String group, String artifact, String version) {
        boolean isRange = version.startsWith("[") || version.startsWith("(");
        return session.getAllProjects().stream()
                .filter(other -> other.getArtifactId().equals(artifact)
                        && other.getGroupId().equals(group)
                        && (isRange || other.getVersion().equals(version)))
                .findFirst();
    }

    private void collect(boolean tests, Set<String> seen, Set<Path> roots) {
        if (!seen.add(project.getId() + tests)) {
            return;
        }
        roots.addAll(absolute(project.getCompileSourceRoots()));
        roots.addAll(tests ? absolute(project.getTestCompileSourceRoots()) : List.of());
        // Generators add their roots as they run, which they don't when a goal is called on its own.
        File[] generated = new File(project.getBuild().getDirectory(), "generated-sources").listFiles();
        Stream.ofNullable(generated)
                .flatMap(Arrays::stream)
                .map(File::toPath)
                .sorted()
                .forEach(roots::add);
        for (Dependency dependency : project.getDependencies()) {
            if (tests || !"test".equals(dependency.getScope())) {
                boolean testJar = "test-jar".equals(dependency.getType()) || "tests".equals(dependency.getClassifier());
                sibling(dependency.getGroupId(), dependency.getArtifactId(), dependency.getVersion())
                        .ifPresent(other -> new MavenModule(other, session).collect(testJar, seen, roots));
            }
        }
    }

    private List<Path> absolute(List<String> roots) {
        return roots.stream()
                .map(root -> folder().resolve(root).normalize())
                .distinct()
                .toList();
    }

    static Path folderOf(MavenProject project) {
        return project.getBasedir().toPath().toAbsolutePath().normalize();
    }
}
