package dev.bitlint.api;

import dev.bitlint.ir.Node;
import java.util.List;

/** One kind of mistake. A rule keeps no state: all workers share one instance. */
public interface Rule {
    /** Also the name of its page, its fixtures' folder and its suppression. */
    String id();

    /** The nodes that the rule is shown. */
    List<Subscription> subscriptions();

    default boolean enabledByDefault() {
        return true;
    }

    /** Looks at one node. It is called once for each that matches a subscription, and reports only within its routine. */
    void check(Node node, Check check);
}
