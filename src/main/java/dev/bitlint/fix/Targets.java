package dev.bitlint.fix;

import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.scan.settings.Settings;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds the files that findings name, and keeps writing within the given paths. */
final class Targets {
    private final Path workingDirectory;
    private final List<Path> realRoots = new ArrayList<>();

    Targets(Settings settings) {
        workingDirectory = settings.workingDirectory();
        for (Path given : settings.paths()) {
            try {
                realRoots.add(workingDirectory.resolve(given).toRealPath());
            } catch (IOException e) {
                throw new ScanException("cannot fix " + given, e);
            }
        }
    }

    Path file(String path) {
        try {
            return workingDirectory.resolve(path).normalize();
        } catch (InvalidPathException notInThisLocale) {
            // In the POSIX locale only a URI can carry the bytes of a name in another script.
            String escaped = URLEncoder.encode(path, StandardCharsets.UTF_8)
                    .replace("+", "%20")
                    .replace("%2F", "/");
            return Path.of(URI.create(workingDirectory.toUri() + escaped)).normalize();
        }
    }

    Path realFile(Path file) throws IOException, Refusal {
        Path real = file.toRealPath();
        if (realRoots.stream().noneMatch(real::startsWith)) {
            throw new Refusal("it is a link to " + real + ", outside the given paths; name that file to fix it");
        }
        return real;
    }
}
