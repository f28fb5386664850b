package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives the expressions of one routine that are written alike the same {@link Term}. */
final class Terms {
    private static final int LARGEST = 12;

    private record Spelling(Object head, List<Term> operands) {
        // Written out for speed, like those of Value.
        @Override
        public boolean equals(Object other) {
            return other instanceof Spelling that && head.equals(that.head) && operands.equals(that.operands);
        }

        @Override
        public int hashCode() {
            return 31 * head.hashCode() + operands.hashCode();
        }
    }

    private final Map<Spelling, Term> bySpelling = new HashMap<>();
    private final @Nullable Term[] byNode;
    private final BitSet looked = new BitSet();

    Terms(Routine routine) {
        byNode = new Term[routine.nodes().size()];
    }

    @Nullable
    Term of(Expr expression) {
        int index = expression.site().index();
        if (!looked.get(index)) {
            looked.set(index);
            byNode[index] = expression.size() > LARGEST ? null : build(expression);
        }
        return byNode[index];
    }

    Term of(Field field) {
        return intern(field, List.of(), exposureOf(field));
    }

    boolean same(Expr a, Expr b) {
        Term term = of(a);
        return term != null && term.equals(of(b));
    }

    private @Nullable Term build(Expr expression) {
        Object head = headOf(expression);
        if (head == null) {
            return null;
        }
        List<Term> operands = new ArrayList<>();
        for (Node child : expression.children()) {
            Term operand = of((Expr) child);
            if (operand == null) {
                return null;
            }
            operands.add(operand);
        }
        if (expression instanceof Expr.ArrayAccess) {
            return intern(head, operands, Term.Exposure.ELEMENT_STORES);
        }
        boolean isGetter = expression instanceof Expr.Call call && call.target() != null;
        return intern(
                head,
                operands,
                head instanceof Field field ? exposureOf(field) : isGetter ? Term.Exposure.CALLS : Term.Exposure.NONE);
    }

    private static Term.Exposure exposureOf(Field field) {
        return field.has(Trait.FINAL) ? Term.Exposure.NONE : Term.Exposure.CALLS;
    }

    private Term intern(Object head, List<Term> operands, Term.Exposure own) {
        return bySpelling.computeIfAbsent(new Spelling(head, operands), spelling -> {
            Set<Variable> variables = new HashSet<>();
            if (head instanceof Variable variable) {
                variables.add(variable);
            }
            Term.Exposure exposure = own;
            for (Term operand : operands) {
                variables.addAll(operand.variables());
                exposure = operand.exposure().compareTo(exposure) > 0 ? operand.exposure() : exposure;
            }
            return new Term(variables, exposure);
        });
    }

    private static @Nullable Object headOf(Expr expression) {
        if (expression instanceof Expr.LocalAccess access) {
            return access.local();
        } else if (expression instanceof Expr.FieldAccess access) {
            return access.field().has(Trait.VOLATILE) ? null : access.field();
        } else if (expression instanceof Expr.Literal literal) {
            return Arrays.asList(literal.value(), literal.type().kind());
        } else if (expression instanceof Expr.Binary binary) {
            return binary.operator();
        } else if (expression instanceof Expr.Unary unary) {
            return unary.kind();
        } else if (expression instanceof Expr.Cast cast) {
            return cast.type();
        } else if (expression instanceof Expr.Call call) {
            return JdkMethods.isPure(call) ? List.of(call.method().owner(), call.name()) : null;
        }
        return expression instanceof Expr.ArrayAccess || expression instanceof Expr.ArrayLength
                ? expression.getClass()
                : null;
    }
}
