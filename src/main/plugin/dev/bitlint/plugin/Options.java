package dev.bitlint.plugin;

import dev.bitlint.report.Format;
import dev.bitlint.scan.settings.Spelling;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The plugin settings that choose files, rules and settings files, as the user spelt them. */
public record Options(
        boolean includeGenerated,
        List<String> includes,
        List<String> excludes,
        List<String> only,
        List<String> enable,
        List<String> disable,
        @Nullable String baseline,
        @Nullable String config)
        implements Serializable {

    public static List<Format> formats(List<String> names) {
        return words(names).stream()
                .map(name -> Spelling.constant("format", name, Format.values()))
                .toList();
    }

    /** A list from a property keeps the spaces of {@code a, b}, and Maven makes an empty element null. */
    static List<String> words(List<String> values) {
        return values.stream()
                .filter(Objects::nonNull)
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
