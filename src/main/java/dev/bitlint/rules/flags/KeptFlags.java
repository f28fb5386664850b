package dev.bitlint.rules.flags;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.uncast;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.knowledge.Role;
import dev.bitlint.rules.flags.FlagUse.Action;
import java.util.List;
import java.util.stream.Stream;

/** The part of {@link FlagMisuse} that finds {@code word &= FLAG}, where one flag was to be cleared or set. */
final class KeptFlags {
    private KeptFlags() {}

    static void check(FlagUse keep, Check check) {
        if (!keep.isAlone() || isOnlyLookedAt(keep)) {
            return;
        }
        Flag flag = keep.flag();
        boolean isBit = flag.position().isPresent() || (flag.isOneBit() && flag.bits() != 1);
        boolean isFlag = isBit || (flag.isOneBit() && flag.field().isPresent());
        List<FlagUse> family = Families.of(check.flow()).of(keep);
        List<FlagUse> twins = family.stream()
                .filter(other -> other.isAlone() && other.mask().isAnalogous(keep.mask()))
                .toList();
        FlagUse opposite = twins.stream()
                .filter(other -> other.is(Action.SET) && other.isAlternativeTo(keep))
                .findFirst()
                .orElse(null);
        if (opposite != null) {
            addComplement(keep, report(keep, check).because("the other branch sets it", opposite.place()), check);
        } else if (isRemoval(keep)) {
            twins.stream()
                    .filter(other -> other.is(Action.SET))
                    .findFirst()
                    .ifPresent(set -> addComplement(
                            keep, report(keep, check).because("another method sets it", set.place()), check));
        } else if (isBit && flag.term().constant().isEmpty()) {
            report(keep, check);
        } else if (isFlag && !isSetAndCleared(twins) && !isCompared(keep)) {
            Stream.concat(
                            twins.stream().filter(KeptFlags::isChange),
                            family.stream().filter(other -> isNeighbour(keep, other, twins)))
                    .findFirst()
                    .ifPresent(other -> report(keep, check).because("its flags change one by one", other.place()));
        }
    }

    /** A parameter may as well hold the flags to keep, so the method must be named for taking some away. */
    private static boolean isRemoval(FlagUse keep) {
        return keep.flag().parameter().isPresent()
                && Role.REMOVE.isNamedBy(keep.place().routine().name())
                && keep.mask().arguments().stream().noneMatch(uncast(complement(any()))::matches);
    }

    /** Code that has both in their usual form may well mean a third thing. */
    private static boolean isSetAndCleared(List<FlagUse> uses) {
        return uses.stream().anyMatch(use -> use.is(Action.SET))
                && uses.stream().anyMatch(use -> use.is(Action.CLEAR));
    }

    /** Code that goes on to compare the whole word knows that little is left of it. */
    private static boolean isCompared(FlagUse keep) {
        return keep.operation().uses(Reach.ROUTINE).stream()
                .anyMatch(use -> use.comparison().isPresent());
    }

    private static boolean isChange(FlagUse use) {
        return use.is(Action.SET) || use.is(Action.CLEAR);
    }

    /** A change of another flag, in the same routine or else where this one is tested although nothing sets it. */
    private static boolean isNeighbour(FlagUse keep, FlagUse other, List<FlagUse> twins) {
        return isChange(other)
                && other.flag().isOneBit()
                && (other.place().routine().equals(keep.place().routine())
                        || twins.stream().anyMatch(twin -> twin.is(Action.TEST)));
    }

    private static void addComplement(FlagUse keep, Draft draft, Check check) {
        Expr mask = keep.mask().expression().written();
        draft.witness(Witnesses.ofBits(
                        check.flow(), keep.place(), sample -> sample.of(keep.operand()) & ~sample.of(keep.mask())))
                .repair(rewrite -> Code.isPrimary(mask) || mask.site().isBracketed()
                        ? rewrite.insert(mask.site().outerStart(), "~")
                        : rewrite.replace(mask, Code.of(mask).prefixed("~")));
    }

    /** A local may be masked in place just to test or to extract one bit. */
    private static boolean isOnlyLookedAt(FlagUse keep) {
        List<Use> uses = keep.operation().uses(Reach.ROUTINE);
        return keep.word().variable() instanceof Local local
                && local.type().isIntegral()
                && uses.stream()
                        .allMatch(use -> use.comparison().isPresent()
                                || (use.user() instanceof Expr.Binary shift
                                        && shift.operator().isShift()));
    }

    private static Draft report(FlagUse keep, Check check) {
        return check.warning(
                keep.place(),
                quote(keep.place()) + " neither sets nor clears "
                        + quote(keep.mask().expression()) + ": it clears every other flag");
    }

    /** {@code word & (7 << at) | value << at}, which keeps the very field that it was to clear. */
    static void checkField(Term shift, Check check) {
        if (shift.right().constant().isPresent()) {
            return;
        }
        or(and(varying("word"), it()).as("kept"), shiftLeft(any(), same(shift.right())))
                .around(shift, Reach.ROUTINE)
                .filter(found -> Mentions.updates(found.get(Patterns.WHOLE), found.get("word"))
                        && shift.left().value().isLowMask()
                        && !shift.left().value().contains(-1))
                .map(found -> found.get("kept").uncast().expression())
                .filter(kept -> kept.routine()
                        .unit()
                        .equals(shift.expression().routine().unit()))
                .findFirst()
                .ifPresent(
                        kept -> check.warning(
                                kept,
                                quote(kept)
                                        + " lacks a `~`: it keeps the field that is about to be set, and clears all the others"));
    }
}
