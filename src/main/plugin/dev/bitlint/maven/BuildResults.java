package dev.bitlint.maven;

import dev.bitlint.plugin.ModuleRun.Checked;
import dev.bitlint.scan.Scan;
import dev.bitlint.scan.settings.ScanException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.SessionData;
import org.jspecify.annotations.Nullable;

/**
 * The results of the modules that this build has checked. Maven loads the plugin anew for a module that has a build
 * extension or other plugin dependencies, so they are kept under names, and copied into the reader's own classes.
 */
record BuildResults(MavenSession session) {
    void put(MavenProject project, Checked result) {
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
    Optional<Checked> merged() {
        List<Checked> results = new ArrayList<>();
        for (MavenProject project : session.getProjects()) {
            try {
                if (adopted(session.getRepositorySession().getData().get(key(project))) instanceof Checked result) {
                    results.add(result);
                }
            } catch (ReflectiveOperationException e) {
                throw new ScanException("cannot merge the findings of " + project.getId()
                        + " into the build's reports; use one version of bitlint in all modules");
            }
        }
        return results.isEmpty()
                ? Optional.empty()
                : Optional.of(new Checked(
                        Scan.merge(results.stream().map(Checked::result).toList()),
                        results.stream()
                                .flatMap(result -> result.rules().stream())
                                .distinct()
                                .toList(),
                        results.stream().mapToInt(Checked::violations).sum()));
    }

    private static String key(MavenProject project) {
        return BuildResults.class.getName() + ":" + project.getId();
    }

    /** A tree of records, enums, lists and the JDK's own values, made of this class loader's classes. */
    private static @Nullable Object adopted(@Nullable Object value) throws ReflectiveOperationException {
        if (value instanceof List<?> list) {
            List<@Nullable Object> copy = new ArrayList<>();
            for (Object element : list) {
                copy.add(adopted(element));
            }
            return copy;
        }
        if (value instanceof Enum<?> constant) {
            return Class.forName(constant.getDeclaringClass().getName())
                    .getField(constant.name())
                    .get(null);
        }
        if (!(value instanceof Record)) {
            return value;
        }
        Class<?> own = Class.forName(value.getClass().getName());
        if (own.isInstance(value)) {
            return value;
        }
        RecordComponent[] components = own.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        @Nullable Object[] arguments = new Object[components.length];
        for (int i = 0; i < components.length; i++) {
            types[i] = components[i].getType();
            arguments[i] =
                    adopted(value.getClass().getMethod(components[i].getName()).invoke(value));
        }
        return own.getConstructor(types).newInstance(arguments);
    }
}
