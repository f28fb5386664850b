package dev.bitlint.source.files;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The class files of the running JDK. */
public final class Jdk {
    private final ModuleFinder finder = ModuleFinder.ofSystem();
    private final Map<String, ModuleReference> byPackage = new HashMap<>();

    private final NewerApis newer = new NewerApis(Runtime.version().feature());

    Jdk() {
        for (ModuleReference module : finder.findAll()) {
            for (String name : module.descriptor().packages()) {
                byPackage.put(name, module);
            }
        }
    }

    Set<String> packages() {
        Set<String> packages = newerPackages();
        packages.addAll(byPackage.keySet());
        return packages;
    }

    private Set<String> newerPackages() {
        Set<String> packages = new HashSet<>();
        for (String name : newer.classNames()) {
            packages.add(DottedNames.qualifier(name.replace('/', '.')));
        }
        return packages;
    }

    public NewerApis newer() {
        return newer;
    }

    Optional<byte[]> read(String packageName, String entry) throws IOException {
        ModuleReference module = byPackage.get(packageName);
        if (module == null) {
            return Optional.empty();
        }
        try (ModuleReader reader = module.open();
                InputStream in = reader.open(entry).orElse(null)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        }
    }

    /** The packages that {@code import module} brings in. */
    public Set<String> exportsOf(String module) {
        Set<String> packages = new TreeSet<>(module.equals("java.base") ? newerPackages() : Set.of());
        finder.find(module).map(ModuleReference::descriptor).ifPresent(descriptor -> {
            descriptor.exports().stream()
                    .filter(export -> !export.isQualified())
                    .forEach(export -> packages.add(export.source()));
            descriptor.requires().stream()
                    .filter(required -> required.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE))
                    .forEach(required -> packages.addAll(exportsOf(required.name())));
        });
        return packages;
    }
}
