package dev.bitlint.api;

import dev.bitlint.ir.Node;
import java.util.List;

/**
 * One kind of mistake. A rule keeps no state: all workers share one instance.
 *
 * <p>A team's own rule is a public class that its jar lists in {@code META-INF/services/dev.bitlint.api.Rule}, with its
 * page {@code <id>.md} in the same package. {@link Elements} answers questions about Spoon's elements.
 */
public interface Rule {
    /** Also the name of its page, its fixtures' folder and its suppression. */
    String id();

    /** The nodes that the rule is shown. */
    List<Subscription> subscriptions();

    default boolean enabledByDefault() {
        return true;
    }

    /** Looks at one node. It is called once for each that matches a subscription, and reports only within its file. */
    void check(Node node, Check check);
}
