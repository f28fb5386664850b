package dev.bitlint.scan;

import dev.bitlint.finding.ScanResult;
import dev.bitlint.scan.baseline.Baseline;
import java.util.Map;

/** A scan whose findings are to be accepted. Writing is a step of its own, so that parallel scans can take turns at it. */
public final class BaselineUpdate {
    /** The count includes the findings of files that were not scanned. */
    public record Written(String path, int accepted) {
        public String message() {
            return "Wrote " + path + ", which accepts " + accepted + (accepted == 1 ? " finding" : " findings");
        }
    }

    private final Settings settings;
    private final Inspection inspection;

    public BaselineUpdate(Settings settings) {
        this.settings = settings;
        // A damaged baseline is refused now, and not after a long scan.
        Baseline.toUpdate(settings);
        inspection = new Inspection(settings, Map.of());
    }

    public ScanResult result() {
        return inspection.result(
                inspection.files().stream()
                        .flatMap(file -> file.findings().stream())
                        .toList(),
                0,
                0);
    }

    /** Reads the baseline afresh, so that what others have written since the scan began is kept. */
    public Written write() {
        Baseline baseline = Baseline.toUpdate(settings);
        return new Written(baseline.name(), baseline.update(inspection));
    }
}
