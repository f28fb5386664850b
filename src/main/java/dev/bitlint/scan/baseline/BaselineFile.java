package dev.bitlint.scan.baseline;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.bitlint.finding.Severity;
import dev.bitlint.scan.settings.AtomicFile;
import dev.bitlint.scan.settings.ScanException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A baseline on disk: sorted, with one entry a line, so that diffs are small and merges rarely clash.
 *
 * @param name as messages spell it
 */
record BaselineFile(Path path, String name) {
    private static final int VERSION = 2;

    /** How many copies of each finding are accepted. */
    SortedMap<BaselineEntry, Integer> read() {
        try {
            byte[] content = Files.readAllBytes(path);
            JsonFactory json = new JsonFactory();
            // The version comes first, wherever it stands, since a newer file may have another shape.
            try (JsonParser first = json.createParser(content);
                    JsonParser second = json.createParser(content)) {
                requireKnownVersion(first);
                return entries(second);
            }
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw new ScanException(name + (at == null ? "" : ":" + at.getLineNr()) + ": the baseline is damaged ("
                    + e.getOriginalMessage().split("[:(\n]", 2)[0].strip()
                    + "); mend or restore it, or delete it and write a new one");
        } catch (IOException e) {
            throw new ScanException("cannot read the baseline " + name, e);
        }
    }

    /** Changes what the file holds now, or nothing if it is new, while no other run can. */
    SortedMap<BaselineEntry, Integer> update(UnaryOperator<SortedMap<BaselineEntry, Integer>> change) {
        try {
            return UpdateLock.holding(path, () -> {
                SortedMap<BaselineEntry, Integer> entries =
                        change.apply(Files.notExists(path) ? new TreeMap<>() : read());
                write(entries);
                return entries;
            });
        } catch (IOException e) {
            throw new ScanException("cannot write the baseline " + name, e);
        }
    }

    private void write(SortedMap<BaselineEntry, Integer> entries) {
        String lines = entries.entrySet().stream()
                .map(entry -> line(entry.getKey(), entry.getValue()))
                .collect(Collectors.joining(","));
        String document = "{\n  \"version\": " + VERSION + ",\n  \"findings\": [" + lines + "\n  ]\n}\n";
        try {
            AtomicFile.write(path, document.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new ScanException("cannot write the baseline " + name, e);
        }
    }

    private static String line(BaselineEntry entry, int count) {
        return "\n    {\"path\": " + quoted(entry.path())
                + (entry.member() == null ? "" : ", \"member\": " + quoted(entry.member()))
                + ", \"rule\": " + quoted(entry.rule())
                + (entry.severity() == null
                        ? ""
                        : ", \"severity\": " + quoted(entry.severity().label()))
                + ", \"code\": " + quoted(entry.code())
                + ", \"count\": " + count + "}";
    }

    private static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }

    private void requireKnownVersion(JsonParser json) throws IOException {
        seek(json, "version");
        expect(
                json,
                json.hasToken(JsonToken.VALUE_NUMBER_INT) && json.getLongValue() > 0,
                "the version is not a number from 1 up");
        if (json.getLongValue() > VERSION) {
            throw new ScanException(name + " has version " + json.getText()
                    + ", and this bitlint reads only up to version " + VERSION + "; use a newer bitlint");
        }
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            json.nextToken();
            json.skipChildren();
        }
        expect(json, json.nextToken() == null, "there is more after its end");
    }

    private static SortedMap<BaselineEntry, Integer> entries(JsonParser json) throws IOException {
        seek(json, "findings");
        expect(json, json.hasToken(JsonToken.START_ARRAY), "`findings` is not a list");
        SortedMap<BaselineEntry, Integer> entries = new TreeMap<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            expect(json, json.hasToken(JsonToken.START_OBJECT), "an entry is not an object");
            Map<String, String> fields = new HashMap<>();
            while (json.nextToken() == JsonToken.FIELD_NAME) {
                json.nextToken();
                fields.put(json.currentName(), json.getValueAsString());
                json.skipChildren();
            }
            boolean hasMember = fields.containsKey("member");
            BaselineEntry entry = new BaselineEntry(
                    field(json, fields, "path"),
                    hasMember ? field(json, fields, "member") : null,
                    field(json, fields, "rule"),
                    hasMember ? severity(json, field(json, fields, "severity")) : null,
                    field(json, fields, "code"));
            String count = field(json, fields, "count");
            expect(json, count.matches("[1-9]\\d{0,8}"), "a count is not a number from 1 up");
            // A merge that keeps both sides may repeat an entry, which accepts no further copy.
            entries.merge(entry, Integer.parseInt(count), Math::max);
        }
        return entries;
    }

    private static Severity severity(JsonParser json, String label) throws JsonParseException {
        for (Severity severity : Severity.values()) {
            if (severity.label().equals(label)) {
                return severity;
            }
        }
        throw new JsonParseException(json, "a severity is not error, warning or note");
    }

    /** Moves to the value of a field of the whole document. */
    private static void seek(JsonParser json, String field) throws IOException {
        expect(json, json.nextToken() == JsonToken.START_OBJECT, "it is not a JSON object");
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            json.nextToken();
            if (json.currentName().equals(field)) {
                return;
            }
            json.skipChildren();
        }
        throw new JsonParseException(json, "it has no `" + field + "`");
    }

    private static String field(JsonParser json, Map<String, String> fields, String name) throws JsonParseException {
        String value = fields.get(name);
        if (value == null) {
            throw new JsonParseException(json, "an entry has no `" + name + "`");
        }
        return value;
    }

    private static void expect(JsonParser json, boolean holds, String otherwise) throws JsonParseException {
        if (!holds) {
            throw new JsonParseException(json, otherwise);
        }
    }
}
