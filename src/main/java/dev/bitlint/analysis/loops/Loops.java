package dev.bitlint.analysis.loops;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.value.Value;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Linear forms and loop summaries. An instance is cheap and remembers its answers; forms compare only within one.
 *
 * <p>The forms are evidence: they take it that nothing overflows, that dividends are not negative, and that elements,
 * fields and pure calls change only by the routine's own stores to variables. On a strict flow they assume nothing, and
 * are exact up to the wrapping of their type.
 */
public final class Loops {
    private final Flow flow;
    private final LinearForms forms;
    private final Map<Site, Loop> summaries = new HashMap<>();

    public Loops(Flow flow) {
        this(flow, new LinearForms(flow, null));
    }

    private Loops(Flow flow, LinearForms forms) {
        this.flow = flow;
        this.forms = forms;
    }

    /** The instance that rules share. */
    public static Loops in(Flow flow) {
        return flow.shared(Loops.class, Loops::new);
    }

    /** Forms that keep the names of constants, and of all that is computed before a loop, so that they can be spelt. */
    public static Loops asWrittenIn(Flow flow, Stmt loop) {
        return new Loops(flow, new LinearForms(flow, loop));
    }

    /** An object is an atom, so that forms also tell whether two references are one. */
    public Linear formOf(Term term) {
        return forms.of(term);
    }

    public Linear lengthOf(Term array) {
        return forms.lengthOf(array);
    }

    /** The summary of a loop of any form. */
    public Loop of(Stmt loop) {
        return summaries.computeIfAbsent(loop.site(), site -> new Loop(flow, forms, loop));
    }

    /** The innermost loop that runs a node in each round. */
    public Optional<Loop> around(Node node) {
        return Nesting.loopAround(node).map(this::of);
    }

    /** How a value moves in the innermost loop around it that it counts with, also from within a helper. */
    public Optional<Progression> progressionOf(Term term) {
        Linear form = forms.of(term);
        return form.atoms().stream()
                .flatMap(atom -> atom.loop().stream())
                .filter(loop -> term.seenFrom(loop.routine())
                        .filter(place -> Nesting.repeats(loop, place))
                        .isPresent())
                .max(Comparator.comparingInt(loop -> loop.site().index()))
                .flatMap(loop -> of(loop).progressionOf(form));
    }

    /** What a form can be, as a long. Each atom is judged where it was first met, so this is evidence and no proof. */
    public Value valueOf(Linear form) {
        return form.value(atom -> switch (atom.kind()) {
            case ROUND -> Value.range(Long.SIZE, 0, Integer.MAX_VALUE);
            case QUOTIENT -> valueOf(atom.part()).divide(Value.constant(Long.SIZE, atom.divisor()));
            case LENGTH -> flow.length(atom.term().orElseThrow().expression());
            case MINIMUM, VARIABLE, RESULT -> atom.term().map(Term::value).orElse(Value.unknown(Long.SIZE));
        });
    }
}
