package dev.bitlint.api;

import dev.bitlint.analysis.Trigger;
import dev.bitlint.ir.Node;
import java.util.List;

/** One kind of mistake. A rule keeps no state: all workers share one instance. */
public interface Rule {
    /** Also the name of its page, its fixtures' folder and its suppression. */
    String id();

    /** The rule finds nothing in a member that meets none of these. */
    List<Trigger> triggers();

    default boolean enabledByDefault() {
        return true;
    }

    /** Looks at one node. It is called for every node of a routine, and reports only within that routine. */
    void check(Node node, Check check);
}
