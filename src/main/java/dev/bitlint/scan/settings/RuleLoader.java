package dev.bitlint.scan.settings;

import dev.bitlint.api.Rule;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Finds a team's own rules, which are declared as services. This is the only place where bitlint loads others' code. */
final class RuleLoader {
    private static final String DECLARATION = "META-INF/services/" + Rule.class.getName();

    private RuleLoader() {}

    /** Each jar has a class loader of its own, so two teams' classes cannot clash. It stays open as long as its rules. */
    static List<LoadedRule> fromJars(List<Path> jars) {
        Set<Path> seen = new HashSet<>();
        List<LoadedRule> rules = new ArrayList<>();
        for (Path jar : jars) {
            try {
                Path real = jar.toRealPath();
                if (seen.add(real)) {
                    rules.addAll(fromJar(real));
                }
            } catch (IOException e) {
                throw new ScanException("cannot load rules from " + jar, e);
            } catch (ScanException e) {
                throw new ScanException("cannot load rules from " + jar + ": " + e.getMessage());
            }
        }
        return rules;
    }

    private static List<LoadedRule> fromJar(Path jar) throws IOException {
        if (Files.isDirectory(jar)) {
            throw new ScanException("it is a folder, not a jar");
        }
        // A class loader would pass over a damaged jar in silence.
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            if (zip.getEntry(DECLARATION) == null) {
                throw new ScanException("it has no " + DECLARATION + " that lists them");
            }
        } catch (ZipException e) {
            throw new ScanException("it is not a jar, or is damaged");
        }
        ClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, Rule.class.getClassLoader());
        List<LoadedRule> rules = providers(loader).stream()
                .filter(provider -> loader.equals(provider.type().getClassLoader()))
                .map(RuleLoader::create)
                .toList();
        if (rules.isEmpty()) {
            throw new ScanException("its " + DECLARATION + " lists no class of its own");
        }
        return rules;
    }

    static List<LoadedRule> from(ClassLoader loader) {
        try {
            return providers(loader).stream().map(RuleLoader::create).toList();
        } catch (ScanException e) {
            throw new ScanException("cannot load rules: " + e.getMessage());
        }
    }

    private static List<ServiceLoader.Provider<Rule>> providers(ClassLoader loader) {
        try {
            return ServiceLoader.load(Rule.class, loader).stream().toList();
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new ScanException(reason(e));
        }
    }

    private static LoadedRule create(ServiceLoader.Provider<Rule> provider) {
        try {
            return new LoadedRule(provider.get());
        } catch (RuntimeException | ServiceConfigurationError | LinkageError | AssertionError e) {
            throw new ScanException(provider.type().getName() + ": " + reason(e));
        }
    }

    private static String reason(Throwable failure) {
        Throwable cause = failure.getCause();
        if (failure instanceof ScanException) {
            return String.valueOf(failure.getMessage());
        } else if (failure instanceof ServiceConfigurationError) {
            return String.valueOf(failure.getMessage()).replace(Rule.class.getName() + ": ", "")
                    + (cause == null ? "" : ": " + reason(cause));
        } else if (failure instanceof ExceptionInInitializerError && cause != null) {
            return reason(cause);
        }
        return failure instanceof LinkageError
                ? failure + "; build the rule for this Java and this bitlint, and give it its libraries"
                : failure.toString();
    }
}
