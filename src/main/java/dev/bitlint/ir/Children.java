package dev.bitlint.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Flattens a node's parts, each a node, a list of nodes or null, into its list of children. */
final class Children {
    private Children() {}

    static List<Node> of(@Nullable Object... parts) {
        List<Node> children = new ArrayList<>(parts.length);
        for (Object part : parts) {
            if (part instanceof Node node) {
                children.add(node);
            } else if (part instanceof List<?> nodes) {
                for (Object node : nodes) {
                    children.add((Node) node);
                }
            }
        }
        return children;
    }
}
