package dev.bitlint.rules.impossible;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Step;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Trait;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.OptionalLong;

/** What is known of a value from how it was made. No guard has a say, so an earlier branch decides nothing. */
final class KnownBits {
    private static final int MOST_MEMBERS = 4;

    private KnownBits() {}

    static Value of(Term term) {
        Term origin = term.unwidened();
        if (!origin.type().isIntegral()) {
            return Datum.anyOf(term.type());
        }
        Value value = isOperation(origin) || origin.constant().isPresent()
                ? Provenance.byContracts().layout(origin).value()
                : Provenance.documentedRange(origin);
        return value.resize(term.type().width());
    }

    static boolean isBitOperation(Term origin) {
        return origin.expression() instanceof Expr.Binary operation
                && (operation.operator().isBitwise() || operation.operator().isShift());
    }

    private static boolean isOperation(Term origin) {
        return isBitOperation(origin) || origin.expression() instanceof Expr.Cast;
    }

    /** What computes a value, also behind a field that has one store, or a method that has one result. */
    static Term originInProgram(Term term) {
        Term origin = term.unwidened();
        for (int steps = 0; steps < MOST_MEMBERS && isClosed(origin.expression()); steps++) {
            Step step = origin.origins(Reach.PROGRAM);
            if (step.isOpen() || step.copies().size() != 1) {
                break;
            }
            Term next = step.copies().get(0).unwidened();
            // The only store to a field that is not final may be a default, which something out of sight replaces.
            if (origin.expression() instanceof Expr.FieldAccess access
                    && !access.field().has(Trait.FINAL)
                    && !isBitOperation(next.uncast())) {
                break;
            }
            origin = next;
        }
        return origin;
    }

    private static boolean isClosed(Expr member) {
        return member instanceof Expr.FieldAccess access
                ? (access.field().has(Trait.FINAL) || access.field().has(Trait.PRIVATE))
                        && !access.field().has(Trait.ANNOTATED)
                : member instanceof Expr.Call call && call.method().has(Trait.FINAL);
    }

    /** Whether it is the result of a read that gives -1 at the end of its stream. */
    static boolean mayBeEnd(Term value) {
        return value.contract().has(Tag.DATA) && value.unwidened().localValue().min() == -1;
    }

    /** Whether a named constant of zero takes part: a setting that another edition may change. */
    static boolean hasZeroSetting(Term value) {
        return value.parts().stream()
                .filter(part -> isBitOperation(part.unwidened()))
                .flatMap(operation -> operation.operands().stream())
                .anyMatch(operand -> operand.as(Expr.FieldAccess.class).isPresent() && operand.isConstant(0));
    }

    /** Whether the routine computes it for one use alone, and not as a quantity that it also checks or splits. */
    static boolean hasOneUse(Term value) {
        return Mentions.usesOf(value).size() <= 1;
    }

    /** What an element of a static final table starts as. */
    static List<Term> elementsOf(Term element) {
        if (element.as(Expr.ArrayAccess.class).isEmpty()
                || !(element.left().variable().orElse(null) instanceof Field table && table.isStaticFinal())) {
            return List.of();
        }
        Term contents = element.left().definition(Reach.PROGRAM);
        OptionalLong index = element.right().constant();
        return contents.as(Expr.NewArray.class).stream()
                .flatMap(array -> array.elements().stream())
                .skip(Math.max(index.orElse(0), 0))
                .limit(index.isPresent() ? 1 : Long.MAX_VALUE)
                .map(contents::part)
                .toList();
    }
}
