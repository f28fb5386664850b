package dev.bitlint.analysis.function;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Definition;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** An expression, or statements in a row, and the definitions that cross its edges. */
record Region(Flow flow, List<? extends Node> code) {
    Node first() {
        return code.get(0);
    }

    Node last() {
        return code.get(code.size() - 1);
    }

    boolean contains(Node node) {
        return node.routine().equals(first().routine())
                && !node.isBefore(first())
                && node.site().index() < last().endIndex();
    }

    private boolean contains(Definition version) {
        return version.at().filter(this::contains).isPresent();
    }

    /** The version from before the region that a read in it may see. */
    Optional<Definition> entryOf(Expr read) {
        Set<Definition> seen = new HashSet<>();
        Deque<Definition> open = new ArrayDeque<>();
        flow.term(read).version().ifPresent(open::add);
        while (!open.isEmpty()) {
            Definition version = open.poll();
            if (!contains(version)) {
                return Optional.of(version).filter(entry -> !entry.is(Definition.Kind.UNSET));
            }
            version.inputs().stream().filter(seen::add).forEach(open::add);
        }
        return Optional.empty();
    }

    /** Whether a store to the local in here is read elsewhere, or by the next round of a loop around the region. */
    boolean isLiveOut(Local local) {
        List<Expr.LocalAccess> accesses = local.accesses();
        int next = ~Collections.binarySearch(
                accesses, null, (access, unused) -> access.site().index() < last().endIndex() ? -1 : 1);
        // The reads just after it are the likeliest, so a long method does not take quadratic time.
        return IntStream.range(0, accesses.size())
                .mapToObj(at -> accesses.get((next + at) % accesses.size()))
                .filter(Assignments::isRead)
                .flatMap(read ->
                        (contains(read) ? entryOf(read) : flow.term(read).version()).stream())
                .anyMatch(version ->
                        contains(version) || version.leaves().stream().anyMatch(this::contains));
    }
}
