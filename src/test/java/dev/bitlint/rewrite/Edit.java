package dev.bitlint.rewrite;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways of writing a file again that keep its behaviour. */
enum Edit {
    COMMENTS(Comments::misleading),
    RADIX(Constants::inAnotherRadix),
    SWAP(Swaps::places),
    NAMED_CONSTANTS(Constants::named),
    MOVED_CONSTANTS(Constants::moved),
    LOCAL(Operands::intoLocals),
    HELPER(Operands::intoHelpers),
    GETTER(Operands::intoGetters),
    FOR_WHILE(Loops::places),
    RETURN_THROW(Exits::places),
    TERNARY_IF(Branches::places),
    TRY_FINALLY(Surroundings::tryFinally),
    SYNCHRONIZED(Surroundings::synchronizedBlocks),
    PACKAGE(Surroundings::packageLine),
    COMPACT(Surroundings::compactFile),
    MISSING_LIBRARY(Surroundings::missingLibrary),
    NAMES(Renaming::neutral);

    @SuppressWarnings("ImmutableEnumChecker") // References to static methods hold no state.
    private final Function<Code, List<Change>> changes;

    Edit(Function<Code, List<Change>> changes) {
        this.changes = changes;
    }

    /** What {@code -Dedits=REGEX} asks for. */
    static List<Edit> selected() {
        Pattern wanted = Pattern.compile(System.getProperty("edits", ""));
        List<Edit> edits = Stream.of(values())
                .filter(edit -> wanted.matcher(edit.id()).find())
                .toList();
        if (edits.isEmpty()) {
            throw new AssertionError("no edit matches " + wanted);
        }
        return edits;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    int leastPercentKept() {
        return this == NAMES ? 95 : 97;
    }

    /** One for each place where the edit can be made. */
    List<Change> changes(Code code) {
        return changes.apply(code);
    }
}
