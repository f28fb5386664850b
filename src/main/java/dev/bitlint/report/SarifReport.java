package dev.bitlint.report;

import dev.bitlint.finding.Evidence;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import dev.bitlint.finding.Region;
import dev.bitlint.finding.RuleDescription;
import dev.bitlint.finding.Witness;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * SARIF 2.1.0. A file that was not analysed is a result and not a failed invocation, because GitHub drops every result
 * of a failed one.
 */
final class SarifReport {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    private final Report report;
    private final Json json;
    private final Function<String, URI> files;
    private final List<RuleDescription> rules;
    private final List<String> ruleIds;

    private SarifReport(Report report, Json json) {
        this.report = report;
        this.json = json;
        this.files = Alert.filesOf(report);
        this.rules = new ArrayList<>(report.rules());
        this.rules.add(Alert.NOT_ANALYSED);
        this.ruleIds = rules.stream().map(RuleDescription::id).toList();
    }

    static void write(Report report, Writer out) throws IOException {
        Json json = new Json(out);
        json.document(() -> json.object(() -> {
            json.put("$schema", SCHEMA);
            json.put("version", "2.1.0");
            json.onlyObject("runs", new SarifReport(report, json)::run);
        }));
    }

    private void run() throws IOException {
        json.object("tool", () -> json.object("driver", this::driver));
        String category = report.category();
        if (category != null) {
            json.object("automationDetails", () -> json.put("id", "bitlint/" + category + "/"));
        }
        json.put("columnKind", "utf16CodeUnits");
        json.strings("newlineSequences", List.of("\r\n", "\n", "\r"));
        json.objects("results", Alert.of(report), this::result);
    }

    private void driver() throws IOException {
        json.put("name", "bitlint");
        json.put("semanticVersion", Report.toolVersion());
        json.objects("rules", rules, rule -> {
            json.put("id", rule.id());
            message("shortDescription", rule.summary());
            message("fullDescription", rule.summary());
            json.object("help", () -> {
                json.put("text", RulePage.text(rule, false));
                json.put("markdown", rule.page());
            });
            json.object("defaultConfiguration", () -> json.put("enabled", rule.enabledByDefault()));
        });
    }

    private void result(Alert alert) throws IOException {
        Finding finding = alert.finding();
        json.put("ruleId", finding.rule());
        json.put("ruleIndex", ruleIds.indexOf(finding.rule()));
        json.put("level", finding.severity().label());
        message("message", Reasons.withMessage(finding, "\n"));
        json.onlyObject(
                "locations",
                () -> json.object("physicalLocation", () -> {
                    artifact(alert.file());
                    region("region", finding.region());
                }));
        related(finding.reasons().stream()
                .filter(reason -> reason.location() != null)
                .distinct()
                .toList());
        // Not primaryLocationLineHash: GitHub's upload action adds that itself, and warns about any other value.
        json.object("partialFingerprints", () -> json.put("bitlint/v1", alert.fingerprint()));
        Fix fix = finding.fix();
        if (fix != null) {
            json.onlyObject("fixes", () -> fix(alert, fix));
        }
        Witness witness = finding.witness();
        if (witness != null) {
            json.object("properties", () -> JsonReport.witness(json, witness));
        }
    }

    private void related(List<Evidence> located) throws IOException {
        if (!located.isEmpty()) {
            json.objects("relatedLocations", located, reason -> {
                Evidence.Location location = Objects.requireNonNull(reason.location());
                json.object("physicalLocation", () -> {
                    artifact(files.apply(location.path()));
                    region("region", location.region());
                });
                message("message", Printable.of(reason.text()));
            });
        }
    }

    private void fix(Alert alert, Fix fix) throws IOException {
        message("description", Reasons.kind(fix) + ": " + Reasons.previewLine(fix));
        json.onlyObject("artifactChanges", () -> {
            artifact(alert.file());
            json.objects("replacements", fix.edits(), edit -> {
                region("deletedRegion", edit.region());
                json.object("insertedContent", () -> json.put("text", edit.replacement()));
            });
        });
    }

    private void artifact(URI file) throws IOException {
        json.object("artifactLocation", () -> {
            json.put("uri", file.toString());
            if (!file.isAbsolute()) {
                json.put("uriBaseId", "%SRCROOT%");
            }
        });
    }

    private void region(String name, Region region) throws IOException {
        json.object(name, () -> {
            json.put("startLine", region.line());
            json.put("startColumn", region.column());
            json.put("endLine", region.endLine());
            json.put("endColumn", region.endColumn());
        });
    }

    /** In a message, single braces are placeholders and {@code [text](target)} is a link. */
    private void message(String name, String text) throws IOException {
        String literal = text.replace("{", "{{").replace("}", "}}");
        String unlinked = literal.contains("](") ? literal.replaceAll("[\\[\\]\\\\]", "\\\\$0") : literal;
        json.object(name, () -> json.put("text", unlinked));
    }
}
