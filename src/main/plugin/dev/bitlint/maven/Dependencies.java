package dev.bitlint.maven;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.eclipse.aether.resolution.ArtifactResult;
import org.jspecify.annotations.Nullable;

/** Gets what can be had of a module's class path. Left to Maven, one missing jar or uncompiled sibling would stop the goal. */
final class Dependencies {
    private final ProjectDependenciesResolver projects;
    private final RepositorySystem repositories;

    @Inject
    Dependencies(ProjectDependenciesResolver projects, RepositorySystem repositories) {
        this.projects = projects;
        this.repositories = repositories;
    }

    /** The jars. Sibling modules are read from their sources, and are not among them. */
    List<Path> classPath(MavenModule module, boolean tests, Log log) {
        RepositorySystemSession session = module.session().getRepositorySession();
        List<ArtifactRequest> wanted = below(graph(module, session, log))
                .filter(node -> tests
                        || !Set.of("test", "runtime")
                                .contains(node.getDependency().getScope()))
                .filter(node -> isLibrary(node.getArtifact(), module))
                .map(ArtifactRequest::new)
                .toList();
        List<ArtifactResult> results;
        try {
            results = repositories.resolveArtifacts(session, wanted);
        } catch (ArtifactResolutionException e) {
            results = e.getResults();
            log.debug(e);
            log.warn("Going on without "
                    + results.stream()
                            .filter(result -> !result.isResolved())
                            .map(result -> result.getRequest().getArtifact().toString())
                            .collect(Collectors.joining(", "))
                    + ", which could not be resolved; some mistakes may be missed");
        }
        return results.stream()
                .filter(ArtifactResult::isResolved)
                .map(result -> result.getArtifact().getFile().toPath())
                .toList();
    }

    private @Nullable DependencyNode graph(MavenModule module, RepositorySystemSession session, Log log) {
        try {
            return projects.resolve(new DefaultDependencyResolutionRequest(module.project(), session)
                            .setResolutionFilter((node, parents) -> false))
                    .getDependencyGraph();
        } catch (DependencyResolutionException e) {
            log.debug(e);
            log.warn("Going on with the dependencies that are known; some mistakes may be missed. " + e.getMessage());
            return e.getResult().getDependencyGraph();
        }
    }

    /** Level by level, and each once, since the graph of a failed collection may hold cycles. */
    private static Stream<DependencyNode> below(@Nullable DependencyNode root) {
        List<DependencyNode> nodes = new ArrayList<>(root == null ? List.of() : root.getChildren());
        Set<DependencyNode> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int next = 0; next < nodes.size(); next++) {
            nodes.get(next).getChildren().stream().filter(seen::add).forEach(nodes::add);
        }
        return nodes.stream();
    }

    private static boolean isLibrary(Artifact artifact, MavenModule module) {
        return artifact.getExtension().equals("jar")
                && module.sibling(artifact.getGroupId(), artifact.getArtifactId(), artifact.getBaseVersion())
                        .isEmpty();
    }
}
