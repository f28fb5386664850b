package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Variable;
import dev.bitlint.knowledge.Tag;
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
    private final RoutineShape outline;
    private final @Nullable Term[] byNode;
    private final BitSet looked = new BitSet();

    Terms(Routine routine, RoutineShape outline) {
        this.outline = outline;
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
        Term.Exposure exposure = exposureOf(expression);
        // Another thread may change what is on the heap between any two reads.
        return outline.premises().isStrict() && exposure != Term.Exposure.NONE
                ? null
                : intern(head, operands, exposure);
    }

    private Term.Exposure exposureOf(Expr expression) {
        if (expression instanceof Expr.ArrayAccess) {
            return Term.Exposure.ELEMENT_STORES;
        } else if (expression instanceof Expr.Call call
                && !JdkMethods.isArithmetic(call)
                && !outline.contractOf(call).has(Tag.LENGTH)) {
            return call.target() != null && JdkMethods.isOfJdk(call) ? Term.Exposure.CALLS : Term.Exposure.ANY_STORE;
        }
        return expression instanceof Expr.FieldAccess access ? exposureOf(access.field()) : Term.Exposure.NONE;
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

    private @Nullable Object headOf(Expr expression) {
        if (expression instanceof Expr.LocalAccess access) {
            return access.local();
        } else if (expression instanceof Expr.FieldAccess access) {
            return outline.premises().isSteady(access.field()) ? access.field() : null;
        } else if (expression instanceof Expr.Literal literal) {
            return Arrays.asList(literal.value(), literal.type().kind());
        } else if (expression instanceof Expr.Binary binary) {
            return binary.operator();
        } else if (expression instanceof Expr.Unary unary) {
            return unary.kind();
        } else if (expression instanceof Expr.Cast cast) {
            return cast.type();
        } else if (expression instanceof Expr.Call call) {
            return outline.isPure(call) ? List.of(call.method().owner(), call.name()) : null;
        }
        return expression instanceof Expr.ArrayAccess || expression instanceof Expr.ArrayLength
                ? expression.getClass()
                : null;
    }
}
