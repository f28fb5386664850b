package dev.bitlint.report;

import dev.bitlint.finding.Evidence;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import dev.bitlint.finding.Region;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.finding.Witness;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;

/** bitlint's own format for scripts. */
final class JsonReport {
    private static final int VERSION = 1;

    private JsonReport() {}

    static void write(Report report, Writer out) throws IOException {
        ScanResult result = report.result();
        Json json = new Json(out);
        json.document(() -> json.object(() -> {
            json.put("version", VERSION);
            json.put("filesScanned", result.filesScanned());
            json.objects("findings", result.findings(), finding -> finding(json, finding));
            json.objects("problems", result.problems(), problem -> {
                json.put("path", problem.path());
                json.put("message", problem.message());
            });
        }));
    }

    private static void finding(Json json, Finding finding) throws IOException {
        json.put("rule", finding.rule());
        json.put("severity", finding.severity().label());
        json.put("path", finding.path());
        region(json, finding.region());
        json.put("message", finding.message());
        json.strings("evidence", finding.evidence());
        json.objects("reasons", finding.reasons(), reason -> reason(json, reason));
        if (finding.witness() != null) {
            witness(json, finding.witness());
        }
        if (finding.fix() != null) {
            fix(json, finding.fix());
        }
    }

    private static void reason(Json json, Evidence reason) throws IOException {
        json.put("text", reason.text());
        Evidence.Location location = reason.location();
        if (location != null) {
            json.put("path", location.path());
            region(json, location.region());
        }
        if (!reason.drawing().isEmpty()) {
            json.strings("drawing", reason.drawing());
        }
    }

    static void witness(Json json, Witness witness) throws IOException {
        json.object("witness", () -> {
            json.object("inputs", () -> {
                for (Witness.Input input : witness.inputs()) {
                    json.put(input.name(), input.text());
                }
            });
            json.put("actual", witness.actual().text());
            json.put("expected", witness.expected().text());
            Witness.Result result = witness.result();
            if (result != null) {
                json.object("routine", () -> {
                    json.put("name", result.routine());
                    json.put("actual", result.actual().text());
                    json.put("expected", result.expected().text());
                });
            }
        });
    }

    private static void fix(Json json, Fix fix) throws IOException {
        json.object("fix", () -> {
            json.put("kind", fix.kind().name().toLowerCase(Locale.ROOT));
            json.objects("edits", fix.edits(), edit -> {
                region(json, edit.region());
                json.put("replacement", edit.replacement());
            });
        });
    }

    private static void region(Json json, Region region) throws IOException {
        json.put("line", region.line());
        json.put("column", region.column());
        json.put("endLine", region.endLine());
        json.put("endColumn", region.endColumn());
    }
}
