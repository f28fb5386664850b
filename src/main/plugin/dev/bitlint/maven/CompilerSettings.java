package dev.bitlint.maven;

import dev.bitlint.scan.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** What the project tells maven-compiler-plugin. */
record CompilerSettings(MavenProject project, Properties userProperties) {
    /** A goal of the compiler plugin, and the names of its parameters. */
    enum Goal {
        MAIN("compile", "includes", "excludes", "release source"),
        TESTS("testCompile", "testIncludes", "testExcludes", "testRelease release testSource source");

        private final String id;
        private final String includes;
        private final String excludes;
        /** The first that is set counts. */
        private final String releases;

        Goal(String id, String includes, String excludes, String releases) {
            this.id = id;
            this.includes = includes;
            this.excludes = excludes;
            this.releases = releases;
        }

        String defaultExecution() {
            return "default-" + id;
        }
    }

    Optional<String> encoding() {
        return value(Goal.MAIN.defaultExecution(), "encoding")
                .or(() -> property("encoding"))
                .or(() -> property("project.build.sourceEncoding"));
    }

    /**
     * One for each execution of the goal and each of its roots. A root of the project that no execution takes is still
     * covered, since another compiler may build it.
     */
    List<Compilation> compilations(Goal goal, List<Path> projectRoots) {
        List<Compilation> compilations = new ArrayList<>();
        for (PluginExecution execution : compiler().getExecutions()) {
            String id = execution.getId();
            boolean hasGoal = execution.getGoals().contains(goal.id) || id.equals(goal.defaultExecution());
            if (hasGoal && !"none".equals(execution.getPhase())) {
                List<Path> ownRoots = values(id, "compileSourceRoots").stream()
                        .map(root -> MavenModule.folderOf(project).resolve(root).normalize())
                        .toList();
                for (Path root : ownRoots.isEmpty() ? projectRoots : ownRoots) {
                    compilations.add(compilation(goal, id, root));
                }
            }
        }
        for (Path root : projectRoots) {
            if (compilations.stream().noneMatch(known -> known.root().equals(root))) {
                compilations.add(compilation(goal, goal.defaultExecution(), root));
            }
        }
        return compilations;
    }

    private Compilation compilation(Goal goal, String execution, Path root) {
        OptionalInt release = Arrays.stream(goal.releases.split(" "))
                .flatMap(name -> value(execution, name).or(() -> property("maven.compiler." + name)).stream())
                .flatMapToInt(version -> Settings.release(version).stream())
                .findFirst();
        return new Compilation(root, release, values(execution, goal.includes), values(execution, goal.excludes));
    }

    private Optional<String> value(String execution, String parameter) {
        return elements(execution, parameter)
                .flatMap(element -> Stream.ofNullable(element.getValue()))
                .filter(CompilerSettings::isSet)
                .findFirst();
    }

    /** Maven takes a list as child elements, or as text with commas. */
    private List<String> values(String execution, String parameter) {
        return elements(execution, parameter)
                .limit(1)
                .flatMap(list -> list.getChildCount() > 0
                        ? Arrays.stream(list.getChildren()).flatMap(item -> Stream.ofNullable(item.getValue()))
                        : Stream.ofNullable(list.getValue()).flatMap(text -> Arrays.stream(text.split(","))))
                .filter(CompilerSettings::isSet)
                .map(String::strip)
                .toList();
    }

    /** The execution's element, and then the plugin's. */
    private Stream<Xpp3Dom> elements(String execution, String parameter) {
        return Stream.<ConfigurationContainer>of(compiler().getExecutionsAsMap().get(execution), compiler())
                .filter(Objects::nonNull)
                .flatMap(holder -> Stream.ofNullable((Xpp3Dom) holder.getConfiguration()))
                .flatMap(configuration -> Stream.ofNullable(configuration.getChild(parameter)));
    }

    private Plugin compiler() {
        return Objects.requireNonNullElseGet(
                project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin"), Plugin::new);
    }

    private Optional<String> property(String name) {
        return Optional.ofNullable(
                        userProperties.getProperty(name, project.getProperties().getProperty(name)))
                .filter(CompilerSettings::isSet);
    }

    private static boolean isSet(String value) {
        return !value.isBlank() && !value.contains("${");
    }
}
