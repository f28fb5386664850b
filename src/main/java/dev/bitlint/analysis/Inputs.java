package dev.bitlint.analysis;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.Evaluator;
import dev.bitlint.analysis.eval.Folding;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.eval.Run;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Step;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The values from which an expression is computed by arithmetic alone. At first they are its operands as written. One
 * that is a copy can be opened, and is then computed from what its definition reads.
 */
final class Inputs {
    /** Thrown where a value is asked for that lies behind an input. */
    static final class Hidden extends RuntimeException {
        private static final long serialVersionUID = 1;

        final transient Term term;

        Hidden(Term term) {
            super(null, null, false, false);
            this.term = term;
        }
    }

    private final Evaluator evaluator;
    private final List<Term> written = new ArrayList<>();
    private final List<Term> free = new ArrayList<>();
    private final Map<Term, Term> opened = new HashMap<>();
    private final Map<Term, Integer> positions = new HashMap<>();
    private final Map<Term, List<Term>> operands = new HashMap<>();
    private final Map<Routine, BiFunction<Expr, Map<Site, Datum>, Run>> calculators = new HashMap<>();
    private final Set<Term> beyond = new HashSet<>();
    private final List<Long> constants = new ArrayList<>();

    Inputs(Evaluator evaluator, Term subject) {
        this.evaluator = evaluator;
        for (Term operand : operandsOf(subject)) {
            if (!isSettled(operand) && written.stream().noneMatch(earlier -> areWrittenAlike(earlier, operand))) {
                written.add(operand);
            }
        }
        addOperandsOf(subject);
    }

    private void addOperandsOf(Term term) {
        for (Term operand : operandsOf(term)) {
            if (!isSettled(operand) && positionOf(operand) < 0) {
                free.add(operand);
            }
        }
    }

    private List<Term> operandsOf(Term term) {
        return operands.computeIfAbsent(term, whole -> {
            List<Term> found = new ArrayList<>();
            collect(whole, found);
            return found;
        });
    }

    private void collect(Term term, List<Term> found) {
        Expr expression = term.expression();
        if (Folding.ofConstant(expression) != null) {
            term.constant().ifPresent(constants::add);
        } else if (isArithmetic(expression)) {
            expression.children().forEach(part -> collect(term.part((Expr) part), found));
        } else {
            term.constant().ifPresent(constants::add);
            found.add(term);
        }
    }

    static boolean isArithmetic(Expr expression) {
        return expression instanceof Expr.Binary
                || expression instanceof Expr.Unary
                || expression instanceof Expr.Conditional
                || (expression instanceof Expr.Cast cast
                        && cast.operand().type().isNumeric())
                || (expression instanceof Expr.Call call
                        && JdkMethods.isArithmetic(call)
                        && call.type().isIntegral()
                        && !call.name().equals("digit"));
    }

    private static boolean isSettled(Term operand) {
        return operand.expression() instanceof Expr.FieldAccess access
                && access.field().isStaticFinal()
                && operand.value().isConstant();
    }

    /** A witness names its inputs by their text, so it cannot tell two such operands apart. */
    private static boolean areWrittenAlike(Term a, Term b) {
        return a.expression().routine().equals(b.expression().routine())
                && a.part(b.expression()).equals(b)
                && a.expression().text().equals(b.expression().text());
    }

    private int positionOf(Term operand) {
        return IntStream.range(0, free.size())
                .filter(at -> free.get(at).isSame(operand)
                        || (written.contains(free.get(at)) && areWrittenAlike(free.get(at), operand)))
                .findFirst()
                .orElse(-1);
    }

    /** Opens an input that a value lies behind, if there is one. */
    boolean openTowards(Term hidden) {
        for (Term input : free) {
            Step step = input.origins(Reach.ROUTINE);
            if (!step.isOpen() && step.copies().size() == 1 && input.involves(hidden)) {
                free.remove(input);
                positions.clear();
                beyond.clear();
                opened.put(input, step.copies().get(0));
                addOperandsOf(step.copies().get(0));
                return true;
            }
        }
        return false;
    }

    /** Whether all are integers or booleans. */
    boolean areWhole() {
        return free.stream().allMatch(input -> input.type().isIntegralOrBoolean());
    }

    /** The first mention of each operand in the expression itself. */
    List<Term> written() {
        return written;
    }

    /** Those that a sample chooses. */
    List<Term> free() {
        return free;
    }

    List<Long> constants() {
        return List.copyOf(constants);
    }

    /** The value of a term, given those of the free inputs. Empty where it throws or is not one number. */
    OptionalLong compute(Term term, long[] values) {
        return compute(term, values, null, 0);
    }

    /** As {@link #compute}, where one part may be given a value. Empty also where the term reads more than the inputs. */
    OptionalLong tryCompute(Term term, long[] values, @Nullable Term pinned, long pinnedValue) {
        if (beyond.contains(term)
                || !operandsOf(term).stream().allMatch(operand -> operand.type().isIntegralOrBoolean())) {
            return OptionalLong.empty();
        }
        try {
            return compute(term, values, pinned, pinnedValue);
        } catch (Hidden hidden) {
            if (pinned == null) {
                beyond.add(term);
            }
            return OptionalLong.empty();
        }
    }

    private OptionalLong compute(Term term, long[] values, @Nullable Term pinned, long pinnedValue) {
        Map<Site, Datum> given = new HashMap<>();
        if (pinned != null) {
            given.put(
                    pinned.expression().site(),
                    Datum.of(Value.constant(pinned.type().width(), pinnedValue)));
        }
        for (Term operand : operandsOf(term)) {
            if (pinned != null && pinned.expression().contains(operand.expression())) {
                continue;
            }
            OptionalLong value = valueOf(operand, values);
            if (value.isEmpty()) {
                return value;
            }
            given.put(
                    operand.expression().site(),
                    Datum.of(Value.constant(operand.type().width(), value.getAsLong())));
        }
        return calculators
                .computeIfAbsent(term.expression().routine(), evaluator::calculator)
                .apply(term.expression(), given)
                .result()
                .map(result -> result.as(term.type()))
                .filter(Value::isConstant)
                .map(result -> OptionalLong.of(result.constant()))
                .orElse(OptionalLong.empty());
    }

    private OptionalLong valueOf(Term operand, long[] values) {
        Term origin = opened.get(operand);
        if (origin != null) {
            return compute(origin, values);
        }
        int position = positions.computeIfAbsent(operand, this::positionOf);
        if (position >= 0) {
            return OptionalLong.of(values[position]);
        } else if (isSettled(operand)) {
            return OptionalLong.of(operand.value().constant());
        }
        // Another mention of an opened input, or of something that is computed from the inputs.
        Step step = operand.origins(Reach.ROUTINE);
        if (step.isOpen() || step.copies().size() != 1 || free.stream().anyMatch(input -> input.involves(operand))) {
            throw new Hidden(operand);
        }
        opened.put(operand, step.copies().get(0));
        return compute(step.copies().get(0), values);
    }
}
