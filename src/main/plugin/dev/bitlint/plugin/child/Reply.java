package dev.bitlint.plugin.child;

import dev.bitlint.plugin.BuildLog;
import dev.bitlint.plugin.ModuleResult;
import dev.bitlint.plugin.ModuleRun;
import dev.bitlint.plugin.Request;
import dev.bitlint.scan.settings.ScanException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a run logged, and its result or why it has none. */
record Reply(List<Line> lines, @Nullable ModuleResult result, String failure) implements Serializable {
    record Line(BuildLog.Level level, String text) implements Serializable {}

    static Reply to(Request request, boolean mayAnalyse) {
        List<Line> lines = Collections.synchronizedList(new ArrayList<>());
        try {
            return new Reply(
                    lines, ModuleRun.of(request, mayAnalyse, (level, text) -> lines.add(new Line(level, text))), "");
        } catch (ScanException e) {
            return new Reply(lines, null, String.valueOf(e.getMessage()));
        }
    }

    /** Logs, and returns or throws, as the run did. */
    ModuleResult replay(BuildLog log) {
        lines.forEach(line -> log.write(line.level(), line.text()));
        if (result == null) {
            throw new ScanException(failure);
        }
        return result;
    }
}
