package dev.bitlint.flow.memory;

import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the quantities of one set of offsets, so that equal ones are one object. */
final class Quantities {
    private final Map<List<Object>, Quantity> made = new HashMap<>();

    Quantity round(Stmt loop) {
        return interned(Quantity.Kind.ROUND, loop.site(), loop, List.of(), loop);
    }

    Quantity roundsRun(Stmt loop) {
        return interned(
                Quantity.Kind.ROUNDS_RUN,
                loop.site(),
                loop,
                List.of(),
                Nesting.loopAround(loop).orElse(null));
    }

    /** What one run of a node gives, which equals nothing else. */
    Linear unique(Node node, List<Linear> parts) {
        return of(
                Quantity.Kind.OTHER,
                node.site(),
                node,
                parts,
                Nesting.loopAround(node).orElse(null));
    }

    /** Quantities with the same kind, head and parts are the same. The loop is one in which it changes. */
    Linear of(Quantity.Kind kind, Object head, Node node, List<Linear> parts, @Nullable Stmt loop) {
        return Linear.of(interned(kind, head, node, parts, loop));
    }

    private Quantity interned(Quantity.Kind kind, Object head, Node node, List<Linear> parts, @Nullable Stmt loop) {
        return made.computeIfAbsent(
                List.of(kind, head, parts),
                key -> new Quantity(kind, node, parts, head instanceof Long divisor ? divisor : 1, loop));
    }
}
