package dev.bitlint.maven;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import javax.inject.Inject;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.logging.Log;

/**
 * Works with maven-build-cache-extension. Its key holds neither the baseline, nor bitlint.toml, nor properties such as
 * {@code -Dbitlint.skip}, and it restores no reports, so a hit cannot stand in for a check.
 */
final class BuildCache {
    private static final String PLUGIN = "bitlint-maven-plugin";
    private static final String ALWAYS_RUN = "maven.build.cache.alwaysRunPlugins";
    private static final String SKIP_SAVE = "maven.build.cache.skipSave";

    private final List<AbstractMavenLifecycleParticipant> extensions;

    @Inject
    BuildCache(List<AbstractMavenLifecycleParticipant> extensions) {
        this.extensions = extensions;
    }

    /** On a hit it is too late for a plugin to ask to be run. So a build that a hit would leave unchecked is not stored. */
    void keepFromSkippingChecks(MavenSession session, Log log) {
        if (isStoring(session) && !alwaysRunsCheck(session)) {
            session.getUserProperties().setProperty(SKIP_SAVE, "true");
            log.warn(
                    "This build is not stored in the build cache, since a hit would skip the check. To have both, add -D"
                            + ALWAYS_RUN + "=" + PLUGIN + " to .mvn/maven.config");
        }
    }

    private boolean isStoring(MavenSession session) {
        return !property(session, SKIP_SAVE).equalsIgnoreCase("true")
                && !property(session, "maven.build.cache.enabled").equalsIgnoreCase("false")
                && extensions.stream()
                        .anyMatch(
                                extension -> extension.getClass().getName().startsWith("org.apache.maven.buildcache."));
    }

    private static boolean alwaysRunsCheck(MavenSession session) {
        return Arrays.stream(property(session, ALWAYS_RUN).split(","))
                .anyMatch(Set.of(PLUGIN, PLUGIN + ":*", PLUGIN + ":check")::contains);
    }

    private static String property(MavenSession session, String name) {
        return session.getUserProperties()
                .getProperty(name, session.getSystemProperties().getProperty(name, ""));
    }
}
