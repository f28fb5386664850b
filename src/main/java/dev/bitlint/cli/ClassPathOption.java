package dev.bitlint.cli;

import dev.bitlint.scan.settings.ScanException;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Reads {@code --class-path} as javac does. */
final class ClassPathOption {
    private ClassPathOption() {}

    /** A missing entry only lowers what is known, and build tools list class folders that were never made, so it is a warning. */
    static List<Path> entries(List<String> values, Shell shell) {
        List<Path> entries = new ArrayList<>();
        for (String value : values) {
            for (String entry : value.split(File.pathSeparator, -1)) {
                boolean allJars = entry.endsWith("*");
                Path path = shell.workingDirectory().resolve(allJars ? entry.substring(0, entry.length() - 1) : entry);
                if (!Files.exists(path)) {
                    shell.say("bitlint: warning: " + entry + " is on the class path but does not exist");
                } else if (allJars) {
                    entries.addAll(jarsIn(path));
                } else if (!entry.isEmpty()) {
                    entries.add(path);
                }
            }
        }
        return entries;
    }

    private static Set<Path> jarsIn(Path folder) {
        Set<Path> jars = new TreeSet<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder, "*.{jar,JAR}")) {
            listing.forEach(jars::add);
        } catch (IOException e) {
            throw new ScanException("cannot list " + folder, e);
        }
        return jars;
    }
}
