package dev.bitlint.maven;

import dev.bitlint.plugin.ModuleResult;
import dev.bitlint.plugin.child.Serial;
import dev.bitlint.scan.Scan;
import dev.bitlint.scan.settings.ScanException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.SessionData;

/**
 * The results of the modules that this build has checked. Maven loads the plugin anew for a module that has a build
 * extension or other plugin dependencies, so they are kept under names, and copied into the reader's own classes.
 */
record BuildResults(MavenSession session) {
    void put(MavenProject project, ModuleResult result) {
        session.getRepositorySession().getData().set(key(project), result);
    }

    /** How many findings will fail the build when it ends. */
    AtomicInteger violations() {
        SessionData data = session.getRepositorySession().getData();
        String key = BuildResults.class.getName() + ".violations";
        data.set(key, null, new AtomicInteger());
        return (AtomicInteger) data.get(key);
    }

    /** Empty if no module has been checked. */
    Optional<ModuleResult> merged() {
        List<ModuleResult> results = new ArrayList<>();
        for (MavenProject project : session.getProjects()) {
            try {
                Object result = session.getRepositorySession().getData().get(key(project));
                if (result != null) {
                    results.add(
                            result instanceof ModuleResult own
                                    ? own
                                    : Serial.read(Serial.write(result), ModuleResult.class));
                }
            } catch (IOException e) {
                throw new ScanException("cannot merge the findings of " + project.getId()
                        + " into the build's reports; use one version of bitlint in all modules");
            }
        }
        return results.isEmpty()
                ? Optional.empty()
                : Optional.of(new ModuleResult(
                        Scan.merge(results.stream().map(ModuleResult::scan).toList()),
                        results.stream()
                                .flatMap(result -> result.rules().stream())
                                .distinct()
                                .toList(),
                        results.stream().mapToInt(ModuleResult::violations).sum()));
    }

    private static String key(MavenProject project) {
        return BuildResults.class.getName() + ":" + project.getId();
    }
}
