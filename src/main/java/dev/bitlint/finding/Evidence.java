package dev.bitlint.finding;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One reason for a finding. In {@code text}, code stands between backticks.
 *
 * @param location the code that shows it, if any does
 * @param drawing lines to show below the text in a fixed-width font, such as a layout of bits
 */
public record Evidence(String text, @Nullable Location location, List<String> drawing) implements Serializable {
    /** The path is spelt as a finding's is. */
    public record Location(String path, Region region) implements Serializable {}

    public static Evidence of(String text) {
        return new Evidence(text, null, List.of());
    }
}
