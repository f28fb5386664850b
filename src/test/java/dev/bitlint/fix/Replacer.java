package dev.bitlint.fix;

import dev.bitlint.finding.Edit;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import dev.bitlint.finding.Region;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.finding.Severity;
import dev.bitlint.scan.config.Configurations;
import dev.bitlint.scan.settings.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A scanner that offers to replace one piece of text, so that tests can have fixes that no rule would give. */
record Replacer(List<Path> files, String old, String replacement)
        implements BiFunction<Settings, Map<Path, String>, ScanResult> {

    @Override
    public ScanResult apply(Settings settings, Map<Path, String> overlay) {
        List<Finding> findings = new ArrayList<>();
        for (Path file : files) {
            String path = settings.workingDirectory().relativize(file).toString();
            String text = overlay.containsKey(file) ? overlay.get(file) : read(file, settings);
            Pattern.compile(old, Pattern.LITERAL)
                    .matcher(text)
                    .results()
                    .map(MatchResult::start)
                    .forEach(at ->
                            findings.add(finding(path, text, at, at + old.length(), Fix.Kind.EQUIVALENT, replacement)));
        }
        return new ScanResult(findings, List.of(), files.size(), ScanResult.LeftOut.NOTHING);
    }

    /** Treats the whole text as one line. */
    static Finding finding(String path, String text, int start, int end, Fix.Kind kind, String replacement) {
        Region region = new Region(start, end, 1, start + 1, 1, end + 1);
        Fix fix = new Fix(kind, replacement, List.of(new Edit(region, replacement)));
        return new Finding("rule", Severity.NOTE, path, "", region, List.of(text), "", List.of(), null, fix);
    }

    private static String read(Path file, Settings settings) {
        try {
            return new String(Files.readAllBytes(file), new Configurations(settings).encoding(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
