package dev.bitlint.analysis.memory;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Atom;
import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.analysis.loops.Loops;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Stmt;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What an offset leaves over a multiple of a word's width.
 *
 * @param excess what its constant parts leave over
 * @param step a factor that is no multiple of the width, or 0 if there is none
 * @param bases its atoms that could be anything
 * @param loop the loop that moves it by that step, if one does
 */
public record Residue(long excess, long step, List<Atom> bases, Optional<Stmt> loop) {
    /** The place is where the offset is used. How far a loop before it has got is just a base. */
    public static Residue of(Loops loops, Linear offset, int width, Term place) {
        Linear form = offset;
        for (Atom atom : offset.atoms()) {
            // A field may hold a sum that was worked out elsewhere.
            Optional<Term> sum = atom.term()
                    .filter(read -> read.expression() instanceof Expr.FieldAccess && atom.is(Atom.Kind.VARIABLE))
                    .map(read -> read.unwidened(Reach.PROGRAM))
                    .filter(definition -> definition.expression() instanceof Expr.Binary);
            form = sum.isPresent() ? form.with(atom, loops.formOf(sum.get())) : form;
        }
        long excess = form.constant();
        long step = 0;
        List<Atom> bases = new ArrayList<>();
        Optional<Stmt> loop = Optional.empty();
        for (Atom atom : form.atoms()) {
            long factor = form.factorOf(atom);
            if (factor % width == 0 || isArrayBase(atom)) {
                continue;
            }
            Value low = loops.valueOf(Linear.of(atom).times(factor)).and(Value.constant(Long.SIZE, width - 1L));
            List<Long> passed = constantsOf(atom);
            if (low.isConstant()) {
                excess += low.constant();
            } else if (!passed.isEmpty()) {
                long known = excess;
                excess += passed.stream()
                        .map(number -> number * factor)
                        .filter(added -> (known + added) % width != 0)
                        .findFirst()
                        .orElse(passed.get(0) * factor);
            } else if (atom.loop()
                    .map(stepping -> repeats(stepping, place))
                    .orElse(Math.abs(factor) > 1 && !atom.is(Atom.Kind.QUOTIENT))) {
                step = factor;
                loop = atom.loop();
            } else {
                bases.add(atom);
            }
        }
        return new Residue(Math.floorMod(excess, width), step, bases, loop);
    }

    private static boolean repeats(Stmt loop, Term place) {
        return place.seenFrom(loop.routine()).filter(loop::contains).isPresent();
    }

    private static List<Long> constantsOf(Atom atom) {
        return atom.term()
                .filter(read -> atom.is(Atom.Kind.VARIABLE))
                .map(Residue::constantsOf)
                .orElse(List.of());
    }

    /** The few numbers that a value is, if it comes from constants alone, as when every caller passes one. */
    public static List<Long> constantsOf(Term value) {
        List<OptionalLong> all =
                value.sources(Reach.PROGRAM).stream().map(Term::constant).toList();
        return all.stream().allMatch(OptionalLong::isPresent)
                ? all.stream().map(OptionalLong::getAsLong).toList()
                : List.of();
    }

    /** Where an array's elements begin, which is taken to be a multiple of a long's width. */
    private static boolean isArrayBase(Atom atom) {
        Expr source = atom.term()
                .map(term -> term.unwidened(Reach.PROGRAM).expression())
                .orElse(null);
        return source instanceof Expr.Call call
                ? call.name().equals("arrayBaseOffset")
                : source instanceof Expr.FieldAccess constant
                        && constant.field().owner().simpleName().equals("Unsafe")
                        && constant.field().name().endsWith("_BASE_OFFSET");
    }

    /** Whether it is off for some input, given that its bases are aligned. */
    public boolean isOff() {
        return excess != 0 || step != 0;
    }
}
