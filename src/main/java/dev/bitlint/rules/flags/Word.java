package dev.bitlint.rules.flags;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Step;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import dev.bitlint.knowledge.Role;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place that holds flags.
 *
 * @param variable null where only a method shows the word
 * @param keys what tells it from other words of its name: a constant index, or the variables that a call passes
 */
record Word(String name, @Nullable Variable variable, List<String> keys) {
    private static final int LONGEST_CHAIN = 8;

    /** Where a value is read from, past the locals and helpers that merely copy it. */
    static Optional<Word> of(Term value) {
        Optional<Word> copy = Optional.empty();
        Term term = value;
        for (int steps = 0; steps < LONGEST_CHAIN; steps++) {
            Expr expression = term.expression().uncast();
            term = term.part(expression);
            if (expression instanceof Expr.FieldAccess access) {
                return access.field().constant() == null ? Optional.of(named(access.field())) : Optional.empty();
            } else if (expression instanceof Expr.LocalAccess access) {
                copy = Optional.of(named(access.local()));
                if (!access.local().isNeverAssigned()) {
                    return copy;
                }
            } else if (expression instanceof Expr.ArrayAccess element) {
                List<String> index = term.part(element.index()).constant().stream()
                        .mapToObj(Long::toString)
                        .toList();
                return of(term.part(element.array())).map(array -> new Word(array.name, array.variable, index));
            }
            Step step = term.origins(Reach.ROUTINE);
            if (step.isOpen() || step.copies().size() != 1) {
                break;
            }
            term = step.copies().get(0);
        }
        if (term.constant().isPresent()) {
            return Optional.empty();
        } else if (copy.isPresent()) {
            return copy;
        } else if (term.is(Operator.OR)) {
            return of(term.left());
        }
        return Stream.of(term, value)
                .flatMap(
                        read -> read.expression().uncast() instanceof Expr.Call call ? Stream.of(call) : Stream.empty())
                .filter(call -> call.arguments().isEmpty() && !Role.READ.isNamedBy(call.name()))
                .findFirst()
                .map(getter -> new Word(getter.name(), null, List.of()));
    }

    /** The word that a helper looks up by itself, as {@code options.has(KEY, FLAG)} does. */
    static Word behind(Expr.Call call) {
        return new Word(
                call.name(),
                null,
                call.children().stream()
                        .flatMap(part -> Variable.namedBy(((Expr) part).uncast()).stream())
                        .filter(variable -> !variable.type().isIntegral()
                                && !variable.type().is(Type.Kind.BOOLEAN))
                        .map(Variable::name)
                        .toList());
    }

    static Word named(Variable variable) {
        return new Word(variable.name(), variable, List.of());
    }

    String quoted() {
        return "`" + name + (variable == null ? "()`" : "`");
    }

    boolean isIn(Term value) {
        return of(value).filter(this::equals).isPresent();
    }
}
