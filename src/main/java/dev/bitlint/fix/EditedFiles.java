package dev.bitlint.fix;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Problem;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.scan.config.Configurations;
import dev.bitlint.scan.settings.Settings;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fixes files in memory, in rounds with a scan between them, until a scan of everything offers no more. */
final class EditedFiles {
    private final Settings settings;
    private final Configurations configurations;
    private final Targets targets;
    private final boolean repair;
    private final BiFunction<Settings, Map<Path, String>, ScanResult> scanner;
    private final Map<String, EditedFile> drafts = new TreeMap<>();
    private final Map<String, Problem> refused = new TreeMap<>();
    private ScanResult latest;

    EditedFiles(Settings settings, boolean repair, BiFunction<Settings, Map<Path, String>, ScanResult> scanner) {
        this.settings = settings;
        configurations = new Configurations(settings);
        this.repair = repair;
        this.scanner = scanner;
        latest = scanner.apply(settings, Map.of());
        targets = new Targets(settings);
    }

    /** A fix can change what is known in other files, so each scan is of all. The workspace repeats only what it must. */
    EditedFiles fix() {
        while (takeRound(latest)) {
            latest = scanner.apply(settings, overlay());
        }
        return this;
    }

    /** Says whether it changed the text of any file. */
    private boolean takeRound(ScanResult scan) {
        Map<Path, String> before = overlay();
        for (Problem problem : scan.problems()) {
            if (drafts.containsKey(problem.path())) {
                refuse(problem.path(), new Refusal("the result could not be analysed: " + problem.message()));
            }
        }
        scan.findings().stream()
                .filter(finding -> !refused.containsKey(finding.path()))
                .collect(Collectors.groupingBy(Finding::path, TreeMap::new, Collectors.toList()))
                .forEach((path, findings) -> takeRound(path, findings));
        return !overlay().equals(before);
    }

    private void takeRound(String path, List<Finding> findings) {
        Round round = Round.of(findings, repair);
        if (round.isEmpty()) {
            return;
        }
        try {
            EditedFile draft = drafts.get(path);
            if (draft == null) {
                draft = EditedFile.open(path, findings, targets, configurations.encoding(targets.file(path)));
            }
            draft.apply(round, settings.release());
            drafts.put(path, draft);
        } catch (Refusal refusal) {
            refuse(path, refusal);
        }
    }

    /** A file gets all its fixes or none. */
    private void refuse(String path, Refusal refusal) {
        refused.put(path, new Problem(path, String.valueOf(refusal.getMessage())));
        drafts.remove(path);
    }

    private Map<Path, String> overlay() {
        return drafts.values().stream().collect(Collectors.toMap(EditedFile::file, EditedFile::text));
    }

    EditedFiles save() {
        int drafted = drafts.size();
        new TreeMap<>(drafts).forEach((path, draft) -> {
            try {
                draft.save();
            } catch (Refusal refusal) {
                refuse(path, refusal);
            }
        });
        if (drafts.size() < drafted) {
            latest = scanner.apply(settings, Map.of());
        }
        return this;
    }

    Collection<EditedFile> all() {
        return drafts.values();
    }

    FixResult result() {
        List<Problem> problems = Stream.concat(latest.problems().stream(), refused.values().stream())
                .sorted(Comparator.comparing(Problem::path))
                .toList();
        return new FixResult(
                all().stream().mapToInt(EditedFile::fixes).sum(),
                List.copyOf(drafts.keySet()),
                latest.withProblems(problems));
    }
}
