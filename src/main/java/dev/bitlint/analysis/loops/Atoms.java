package dev.bitlint.analysis.loops;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes atoms, so that equal ones are one object. */
final class Atoms {
    private final Map<List<Object>, Atom> made = new HashMap<>();

    Atom round(Stmt loop) {
        return made.computeIfAbsent(List.of(loop.site()), key -> new Atom(Atom.Kind.ROUND, null, List.of(), 1, loop));
    }

    Linear quotient(Linear dividend, long divisor) {
        if (dividend.factors().values().stream().allMatch(factor -> factor % divisor == 0)) {
            Map<Atom, Long> factors = new LinkedHashMap<>(dividend.factors());
            factors.replaceAll((atom, factor) -> factor / divisor);
            return new Linear(factors, Math.floorDiv(dividend.constant(), divisor));
        }
        return Linear.of(made.computeIfAbsent(
                List.of(dividend, divisor),
                key -> new Atom(Atom.Kind.QUOTIENT, null, List.of(dividend), divisor, null)));
    }

    /** What one run of some code gives, which equals nothing else. */
    Linear unique(Term term, List<Linear> parts) {
        return of(Atom.Kind.RESULT, term, term, parts, term.expression());
    }

    /** Atoms with the same kind, head and parts are the same. */
    Linear of(Atom.Kind kind, Object head, Term term, List<Linear> parts, @Nullable Node renewedAt) {
        return Linear.of(
                made.computeIfAbsent(List.of(kind, head, parts), key -> new Atom(kind, term, parts, 1, renewedAt)));
    }
}
