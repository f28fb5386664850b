package dev.bitlint.finding;

import java.io.Serializable;
import java.util.List;

/** Edits that belong together, sorted and not overlapping. {@code preview} is the code as it reads afterwards. */
public record Fix(Kind kind, String preview, List<Edit> edits) implements Serializable {
    public enum Kind {
        /** Proven to give the same result for every input. */
        EQUIVALENT,
        /** Changes the result on purpose. */
        REPAIR
    }
}
