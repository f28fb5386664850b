package dev.bitlint.finding;

import java.util.Locale;

/** How sure a finding is, from the loudest down. */
public enum Severity {
    /** Shown to be wrong for an input that the types and visible guards allow. */
    ERROR,
    /** Very likely wrong, but rests on something the checker cannot see. */
    WARNING,
    /** Correct, and there is a standard or safer way. */
    NOTE;

    public boolean isAtLeast(Severity other) {
        return compareTo(other) <= 0;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
