package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Variable;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A computation that has the same value each time, until something it reads changes. Equal only to itself. */
final class Formula {
    /** What, besides an assignment to one of its variables, may change a formula. Each takes in those before it. */
    enum Exposure {
        NONE,
        CALLS,
        ELEMENT_STORES,
        ANY_STORE
    }

    /** The heads that are no operator, variable or type. */
    enum Head {
        MIN,
        MAX,
        /** How its first operand compares with its second: -1, 0 or 1. */
        ORDER
    }

    /** The head of a literal or a compile-time constant, whose value is spelt as in a literal. */
    record Constant(@Nullable Object value, int width) {}

    private final int number;
    private final Object head;
    private final Formula[] operands;
    private final Exposure exposure;
    private final @Nullable Routine scope;
    private final int size;
    private final long variables;

    /** A local has its routine for a scope. */
    Formula(int number, Object head, List<Formula> operands, Exposure own, @Nullable Routine scope) {
        this.number = number;
        this.head = head;
        this.operands = new Formula[operands.size()];
        this.scope = scope;
        Exposure most = own;
        int nodes = 1;
        long read = head instanceof Local || head instanceof Field ? flagOf((Variable) head) : 0;
        for (int at = 0; at < this.operands.length; at++) {
            Formula operand = operands.get(at);
            this.operands[at] = operand;
            read |= operand.variables;
            most = operand.isExposedTo(most) ? operand.exposure : most;
            nodes += operand.size;
        }
        this.exposure = most;
        this.size = nodes;
        this.variables = most == Exposure.ANY_STORE ? read | Long.MIN_VALUE : read;
    }

    /** A bit that several variables share, and all fields. */
    static long flagOf(Variable variable) {
        return variable instanceof Local local ? 1L << local.slot() % (Long.SIZE - 1) : Long.MIN_VALUE;
    }

    /** The flags of at least all that it {@link #reads}. */
    long variableFlags() {
        return variables;
    }

    /** An arbitrary but fixed order, which puts the operands of {@code a + b} and {@code b + a} alike. */
    boolean isBefore(Formula other) {
        return number < other.number;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean is(Enum<?> wanted) {
        return head == wanted;
    }

    @Nullable
    Field field() {
        return head instanceof Field field ? field : null;
    }

    @Nullable
    Object constant() {
        return head instanceof Constant constant ? constant.value() : null;
    }

    boolean isConstant(long wanted) {
        return constant() instanceof Long value && value == wanted;
    }

    Formula operand(int position) {
        return operands[position];
    }

    /** Of two operands, the one beside this one. Null if it is neither. */
    @Nullable
    Formula beside(Formula operand) {
        return operand(0).equals(operand) ? operand(1) : operand(1).equals(operand) ? operand(0) : null;
    }

    int size() {
        return size;
    }

    void addVariablesTo(Collection<Variable> found) {
        if (variables != 0 && head instanceof Variable variable) {
            found.add(variable);
        }
        for (Formula operand : operands) {
            operand.addVariablesTo(found);
        }
    }

    /** Whether an assignment to the variable may change it. */
    boolean reads(Variable variable) {
        if ((variables & flagOf(variable)) == 0) {
            return false;
        } else if (head.equals(variable) || (exposure == Exposure.ANY_STORE && variable instanceof Field)) {
            return true;
        }
        for (Formula operand : operands) {
            if (operand.reads(variable)) {
                return true;
            }
        }
        return false;
    }

    boolean readsLocalsOf(Routine routine) {
        for (Formula operand : operands) {
            if (operand.readsLocalsOf(routine)) {
                return true;
            }
        }
        return routine.equals(scope);
    }

    boolean isExposedTo(Exposure change) {
        return exposure.compareTo(change) >= 0;
    }

    boolean readsHeap() {
        return isExposedTo(Exposure.CALLS);
    }

    @Override
    public int hashCode() {
        return number;
    }
}
