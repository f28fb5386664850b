package dev.bitlint.maven;

import dev.bitlint.plugin.JvmFlags;
import dev.bitlint.plugin.child.ChildJvm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.SessionData;

/**
 * The JVMs that scan for this build, since Maven's own would spend as much time on compiling bitlint as on running it.
 * Modules share one, unless they give the plugin other dependencies or another heap.
 */
record ChildJvms(MavenSession session) {
    ChildJvm get(List<Artifact> pluginArtifacts, String maxHeapSize) {
        List<String> flags = new ArrayList<>(JvmFlags.in(ChildJvms.class.getClassLoader()));
        flags.add("-Xmx" + maxHeapSize);
        List<String> command = ChildJvm.command(flags, classPath(pluginArtifacts));
        SessionData data = session.getRepositorySession().getData();
        synchronized (session.getRequest()) {
            // Modules may have class loaders of their own, so only the JDK's types are shared.
            if (data.get(command) instanceof Map.Entry<?, ?> shared
                    && shared.getKey() instanceof Process process
                    && process.isAlive()) {
                return new ChildJvm(process, shared.getValue());
            }
            ChildJvm started = ChildJvm.start(command);
            data.set(command, Map.entry(started.process(), started.turn()));
            SessionEnd.run(session, started::stop);
            return started;
        }
    }

    /** Loads the classes of such a JVM in this one. */
    ClassLoader standIn(List<Artifact> pluginArtifacts) {
        List<String> classPath = classPath(pluginArtifacts);
        SessionData data = session.getRepositorySession().getData();
        synchronized (session.getRequest()) {
            if (data.get(classPath) instanceof ClassLoader shared) {
                return shared;
            }
            URLClassLoader loader = new URLClassLoader(
                    classPath.stream().map(ChildJvms::urlOf).toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
            data.set(classPath, loader);
            SessionEnd.run(session, () -> close(loader));
            return loader;
        }
    }

    private static List<String> classPath(List<Artifact> pluginArtifacts) {
        return pluginArtifacts.stream()
                .map(artifact -> artifact.getFile().getAbsolutePath())
                .toList();
    }

    private static URL urlOf(String file) {
        try {
            return Path.of(file).toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void close(URLClassLoader loader) {
        try {
            loader.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
