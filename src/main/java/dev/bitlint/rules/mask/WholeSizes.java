package dev.bitlint.rules.mask;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.binary;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.negation;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.analysis.storage.Element;
import dev.bitlint.analysis.storage.Masks;
import dev.bitlint.analysis.storage.Sizes;
import dev.bitlint.api.Draft;
import dev.bitlint.api.edit.MaskEdits;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.knowledge.Role;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Masks that are a size itself, with no one taken off. */
final class WholeSizes {
    /** The lower bits of a counter are often tested for their own sake. */
    private static final long SHORTEST_PERIOD = 32;

    /** A short loop may well treat its two halves differently. */
    private static final long FEWEST_PERIODS = 16;

    /** Three or seven kinds of a thing are a natural number, and their field has a code to spare. */
    private static final long SHORTEST_TABLE = 15;

    private static final Pattern IS_ZERO = binary(Operator.EQUAL, it(), constant(0));

    private WholeSizes() {}

    static boolean report(Masking masking) {
        OptionalLong constant = masking.mask().constant();
        return constant.isPresent() ? reportConstant(masking, constant.getAsLong()) : reportVariable(masking);
    }

    private static boolean reportConstant(Masking masking, long size) {
        if (size < 2) {
            return false;
        } else if (Long.bitCount(size) == 1 && paces(masking, size)) {
            return reportSize(
                    masking,
                    false,
                    "the test holds in half of all steps of "
                            + quote(masking.masked().expression()) + ", not once in a period");
        } else if (Long.bitCount(size) == 1 && masking.wrapsCounter()) {
            return reportSize(
                    masking,
                    false,
                    quote(masking.masked().expression()) + " loses every lower bit, so the counter never moves");
        }
        Element slot = masking.picked().stream()
                .filter(element -> element.hasLength(size) && reachesEnd(masking.masked(), element, size))
                .findFirst()
                .orElse(null);
        if (slot == null || !Masks.isLow(size)) {
            return slot != null && reportLength(masking, slot);
        } else if (size < SHORTEST_TABLE || isOverrunEarlier(masking, slot, size)) {
            return false;
        }
        masking.check()
                .warning(
                        masking.and().expression(),
                        quote(slot.container().expression()) + " has " + size + " elements, one too few for the mask "
                                + masking.quoted())
                .because("the index can be " + size, slot.access().expression())
                .explains(masking.and().expression());
        return true;
    }

    /** One more element would cure every use of the table, so only the first in the file is reported. */
    private static boolean isOverrunEarlier(Masking masking, Element slot, long size) {
        Expr here = masking.and().expression();
        return slot.siblings().stream()
                .filter(other -> other.hasLength(size))
                .anyMatch(other -> and(any("masked"), constant(size))
                        .match(other.index().uncast())
                        .filter(found -> reachesEnd(found.get("masked"), other, size))
                        .map(found -> other.index().uncast().expression())
                        .filter(there ->
                                there.routine().unit().equals(here.routine().unit())
                                        && there.site().start() < here.site().start())
                        .isPresent());
    }

    private static boolean reportVariable(Masking masking) {
        Term size = masking.mask().uncast();
        if (size.variable().isEmpty()
                && Sizes.measuredBy(size).isEmpty()
                && size.as(Expr.Call.class)
                        .filter(call -> call.arguments().isEmpty())
                        .isEmpty()) {
            return false;
        }
        Optional<Term> rounding = equality(it(), constant(0)).isAround(masking.and())
                ? and(same(masking.masked()), negation(same(size)))
                        .firstOf(masking.and().neighbours())
                : Optional.empty();
        if (rounding.isPresent()) {
            return reportSize(
                    masking,
                    false,
                    quote(rounding.get().expression())
                            + " rounds down to a multiple of it, so this is meant to be the rest");
        }
        return !masking.mask().isNamedAs(Role.MASK, Reach.ROUTINE)
                && masking.picked().stream()
                        .filter(slot -> slot.hasLength(masking.mask()))
                        .limit(1)
                        .anyMatch(slot -> reportLength(masking, slot));
    }

    /** What a table holds may well stay below the mask. */
    private static boolean reachesEnd(Term masked, Element slot, long length) {
        boolean isLookedUp = Element.readBy(masked.uncast())
                .flatMap(entry -> entry.container().variable())
                .filter(table -> table instanceof Field field && (field.has(Trait.STATIC) || field.has(Trait.FINAL)))
                .isPresent();
        return !isLookedUp && slot.index().value().contains(length);
    }

    /** {@code if ((steps & 64) == 0) work();} in the loop that counts the steps, which serve for nothing else with bits. */
    private static boolean paces(Masking masking, long period) {
        if (period < SHORTEST_PERIOD
                || IS_ZERO.around(masking.and(), Reach.ROUTINE)
                        .flatMap(test -> test.get(Patterns.WHOLE).uses(Reach.ROUTINE).stream())
                        .noneMatch(use -> use.user() instanceof Stmt.If choice
                                && choice.otherwise() == null
                                && !choice.then().all(Expr.Call.class).isEmpty())) {
            return false;
        }
        List<Term> steps = masking.masked().sources(Reach.ROUTINE).stream()
                .filter(source -> source.is(Operator.ADD))
                .toList();
        return steps.size() == 1
                && plus(any().where(counter -> counter.sources(Reach.ROUTINE).contains(steps.get(0))), 1)
                        .matches(steps.get(0))
                && masking.masked().value().max() / FEWEST_PERIODS >= period
                && steps.get(0).uses(Reach.ROUTINE).stream()
                        .noneMatch(use -> !use.user().is(masking.and().expression())
                                && use.user() instanceof Expr.Binary other
                                && (other.operator().isBitwise()
                                        || other.operator().isShift()));
    }

    private static boolean reportLength(Masking masking, Element slot) {
        return reportSize(
                masking,
                true,
                "it is the length of " + quote(slot.container().expression())
                        + ", so the index can be one past the end");
    }

    private static boolean reportSize(Masking masking, boolean sure, String reason) {
        if (!masking.isReachable()) {
            return false;
        }
        Expr and = masking.and().expression();
        Expr mask = masking.mask().expression();
        Draft draft = masking.check()
                .fault(
                        and,
                        masking.quoted() + " is the size itself, not the size minus one",
                        sure,
                        masking.againstRemainder(sample -> sample.of(masking.mask())))
                .because(reason)
                .explains(and);
        Value size = masking.mask().value();
        if (size.isPowerOfTwo()) {
            draft.repair(rewrite -> MaskEdits.replaceOperand(rewrite, mask, MaskEdits.maskOf(mask, size)));
        }
        return true;
    }
}
