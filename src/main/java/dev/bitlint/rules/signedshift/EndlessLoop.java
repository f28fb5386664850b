package dev.bitlint.rules.signedshift;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.fromSource;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.multiply;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.sign.Negativity;
import dev.bitlint.analysis.sign.SignChecks;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.value.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A loop that shifts a local right with {@code >>} until it is zero, which a negative one never is.
 *
 * @param inputs values of the integer locals from outside the loop on which it never ends
 */
record EndlessLoop(Stmt.Loop loop, Map<Local, Long> inputs, Negativity reason) {
    /** As a signed varint does, which goes on until only the sign is left. */
    private static final Pattern ENDS_ON_ONES = equality(
            it(),
            any().where(end -> end.localValue().min() == -1 && end.localValue().max() <= 0));

    static Optional<EndlessLoop> of(Flow flow, Term shift) {
        Stmt.Loop loop = shift.expression().enclosing(Stmt.Loop.class).orElse(null);
        Term word = shift.left();
        if (loop == null
                || shift.right().constant().isEmpty()
                || !(word.variable().orElse(null) instanceof Local shifted)
                || !shift.copies(Reach.ROUTINE).contains(word)
                || isCounted(shift, loop)
                || ENDS_ON_ONES.around(shift, Reach.ROUTINE).findAny().isPresent()
                || !word.localValue().mayBeNegative()) {
            return Optional.empty();
        }
        Map<Local, Long> inputs = trialInputs(shift, loop, shifted);
        Map<Local, Value> values = new HashMap<>();
        inputs.forEach(
                (local, value) -> values.put(local, Value.constant(local.type().width(), value)));
        if (!flow.run(List.of(loop), values, Map.of()).neverEnds()) {
            return Optional.empty();
        }
        return Negativity.of(word)
                .filter(reason -> reason.isFullWord() || isOpenInput(shift, reason))
                .map(reason -> new EndlessLoop(loop, inputs, reason));
    }

    /** Whether the loop tests a second input, whose trial value may never come together with a negative word. */
    boolean testsOtherInput(Expr word) {
        return loop.all(Expr.Binary.class).stream()
                .filter(test -> test.operator().isComparison())
                .flatMap(test -> test.all(Expr.LocalAccess.class).stream())
                .anyMatch(read -> inputs.containsKey(read.local())
                        && !(word.unwidened() instanceof Expr.LocalAccess shifted
                                && shifted.local().equals(read.local())));
    }

    /** Its condition compares two things that vary. */
    private static boolean isCounted(Term shift, Stmt.Loop loop) {
        return loop.condition() instanceof Expr.Binary test
                && shift.part(test).operands().stream()
                        .noneMatch(side -> side.constant().isPresent());
    }

    /**
     * A loop that ends on 1, only counts its rounds to take a logarithm, or folds whole words together, was written for
     * positive numbers. A field may be kept positive out of sight.
     */
    private static boolean isOpenInput(Term shift, Negativity reason) {
        Expr source = reason.source().expression();
        return reason.is(Negativity.Kind.OPEN)
                && !(source instanceof Expr.FieldAccess)
                && source.routine().kind() == Routine.Kind.METHOD
                && equality(it().or(and(it(), any())), constant(0)).isAround(shift)
                && shift.uses(Reach.ROUTINE).stream()
                        .anyMatch(use -> use.comparison().isEmpty()
                                && !use.is(Operator.XOR)
                                && !use.operand().equals(shift.left()))
                && !SignChecks.goesToCheck(shift.left())
                && !walksTable(shift)
                && !multiplies(shift);
    }

    /** Square-and-multiply and a carry-less product go through the bits of a number that has no sign by definition. */
    private static boolean multiplies(Term shift) {
        List<Term> steps = shift.expression().enclosingLoop().orElseThrow().all(Expr.Binary.class).stream()
                .map(shift::part)
                .toList();
        return multiply(any("base"), any("base")).firstOf(steps).isPresent()
                || (steps.stream().anyMatch(step -> step.is(Operator.XOR))
                        && shiftLeft(any(), constant(1)).firstOf(steps).isPresent());
    }

    /** A loop that reads one entry of a table for each bit is written for words no wider than that table. */
    private static boolean walksTable(Term shift) {
        return shift.expression().enclosingLoop().orElseThrow().all(Expr.ArrayAccess.class).stream()
                .filter(Assignments::isRead)
                .anyMatch(entry -> fromSource(Reach.ROUTINE, plus(any(), 1)).matches(shift.part(entry.index())));
    }

    /** -1 for the shifted local and for what the loop's setup reads, and 0 for the others, as far as they can be that. */
    private static Map<Local, Long> trialInputs(Term shift, Stmt.Loop loop, Local shifted) {
        Map<Local, Long> inputs = new LinkedHashMap<>();
        for (Expr.LocalAccess read : loop.all(Expr.LocalAccess.class)) {
            Node declaration = read.local().declaration();
            if (read.type().isIntegral()
                    && Assignments.isRead(read)
                    && (declaration == null || !loop.contains(declaration))) {
                long wanted = read.local().equals(shifted) || !Nesting.repeats(loop, read) ? -1 : 0;
                Value possible = shift.part(read).localValue();
                inputs.putIfAbsent(read.local(), possible.contains(wanted) ? wanted : possible.min());
            }
        }
        return inputs;
    }
}
