package dev.bitlint.analysis.graph;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.knowledge.Contract;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.Optional;

/**
 * What an annotation or a library's contract says that a value is expected to be. The JDK's bounds do not count: they
 * follow from arithmetic, or mark "none".
 *
 * @param read of the variable or the method that is declared so
 * @param range as a long, and not cut to the value's type
 */
public record Declared(Term read, Value range) {
    private static final int MOST_COPIES = 16;

    /** The range of what the value is a copy of on every path. */
    public static Optional<Declared> of(Term value) {
        Term copy = value;
        for (int steps = 0; steps < MOST_COPIES && copy.type().isIntegral(); steps++) {
            Value range = rangeOf(copy);
            if (!range.isUnknown()) {
                return Optional.of(new Declared(copy, range));
            }
            Step step = copy.expression() instanceof Expr.Cast cast && cast.widens()
                    ? Step.to(copy.part(cast.operand()))
                    : copy.origins(Reach.ROUTINE);
            if (step.isOpen() || step.copies().size() != 1) {
                break;
            }
            copy = step.copies().get(0);
        }
        return Optional.empty();
    }

    /** Whether it may be read from a variable or a method that is declared with an upper bound. */
    public static boolean hasUpperBound(Term value) {
        return value.trail(Reach.ROUTINE).stream()
                .anyMatch(copy -> rangeOf(copy).max() <= Integer.MAX_VALUE);
    }

    /** Whether it may be read from a variable or a method whose top bit is declared to be no sign. */
    public static boolean isUnsigned(Term value) {
        for (Term copy : value.trail(Reach.ROUTINE)) {
            if (contractOf(copy).has(Tag.SIGNLESS)) {
                return true;
            }
        }
        return false;
    }

    /** A bound that is just the end of the type says nothing. */
    public boolean reachesBelowZero() {
        return range.min() < 0 && range.min() > Datum.anyOf(read.type()).min();
    }

    /** The range within the value's type. Empty if it ends beyond, as that of a byte does which is meant to hold 0 to 255. */
    public Optional<Value> withinType() {
        Value type = Datum.anyOf(read.type()).resize(Long.SIZE);
        boolean usesSignBit =
                (range.max() > type.max() && range.max() <= Value.allBits(Integer.SIZE)) || isUnsigned(read);
        return usesSignBit ? Optional.empty() : range.meet(type);
    }

    private static Value rangeOf(Term read) {
        boolean isLeftOut = read.expression() instanceof Expr.LocalAccess access
                ? !access.local().isNeverAssigned()
                : read.expression() instanceof Expr.Call call && JdkMethods.isOfJdk(call);
        Contract contract = isLeftOut ? Contract.NONE : contractOf(read);
        return contract.limitsResult() ? contract.range() : Value.unknown(Long.SIZE);
    }

    private static Contract contractOf(Term read) {
        if (read.expression() instanceof Expr.LocalAccess access) {
            return Contracts.of(access.routine(), access.local());
        } else if (read.expression() instanceof Expr.FieldAccess access) {
            return Contracts.of(access.field());
        }
        return read.expression() instanceof Expr.Call call
                ? read.context.graph.evaluator.contractOf(call)
                : Contract.NONE;
    }
}
