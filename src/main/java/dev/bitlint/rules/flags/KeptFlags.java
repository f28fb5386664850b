package dev.bitlint.rules.flags;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Variable;
import dev.bitlint.rules.flags.FlagUse.Action;
import java.util.List;
import java.util.Optional;

/** The part of {@link FlagMisuse} that finds {@code word &= FLAG}, where one flag was to be cleared or set. */
final class KeptFlags {
    private KeptFlags() {}

    static void check(FlagUse keep, Check check) {
        if (!keep.isAlone() || isOnlyLookedAt(keep) || isRefilled(keep)) {
            return;
        }
        List<FlagUse> twins = Families.of(check.flow()).of(keep).stream()
                .filter(other -> other.isAlone() && other.mask().isAnalogous(keep.mask()))
                .toList();
        List<FlagUse> changes = twins.stream()
                .filter(other -> other.is(Action.SET) || other.is(Action.CLEAR))
                .toList();
        FlagUse opposite = changes.stream()
                .filter(other -> other.is(Action.SET) && other.isAlternativeTo(keep))
                .findFirst()
                .orElse(null);
        if (opposite != null) {
            addComplement(keep, report(keep, check).because("the other branch sets it", opposite.place()), check);
        } else if (keep.flag().position().isPresent()
                && keep.flag().term().constant().isEmpty()) {
            report(keep, check);
        } else if (changes.isEmpty() && isOneFlag(keep.flag()) && !isCompared(keep)) {
            Families.of(check.flow()).of(keep).stream()
                    .filter(other -> isEvidence(other)
                            && other.flag().isOneBit()
                            && other.place().routine().equals(keep.place().routine()))
                    .findFirst()
                    .ifPresent(other -> report(keep, check).because("its flags change one by one", other.place()));
        } else if (!changes.isEmpty()
                && isChangedOneWay(keep, check)
                && isEvidence(changes.get(0))
                && isOneFlag(keep.flag())
                && !isCompared(keep)) {
            FlagUse change = changes.get(0);
            report(keep, check)
                    .because(
                            change.is(Action.SET)
                                    ? "nothing clears it, and it is set"
                                    : "nothing sets it, and it is cleared",
                            change.place());
        }
    }

    /** Whether the file only sets the flag or only clears it, alone or together with others. */
    private static boolean isChangedOneWay(FlagUse keep, Check check) {
        return Families.of(check.flow()).of(keep).stream()
                        .filter(other -> other.is(Action.SET) || other.is(Action.CLEAR))
                        .filter(other ->
                                other.flag().term().isAnalogous(keep.flag().term()))
                        .map(FlagUse::action)
                        .distinct()
                        .count()
                == 1;
    }

    /** A local that only loses flags is a copy that is being filtered, and keeping one flag is a filter too. */
    private static boolean isEvidence(FlagUse change) {
        return change.is(Action.SET)
                || (change.is(Action.CLEAR)
                        && !(change.word().variable() instanceof Local local
                                && local.type().isIntegral()));
    }

    /** {@code word &= OWNED; word |= given;} replaces all flags but one. */
    private static boolean isRefilled(FlagUse keep) {
        Stmt step = keep.place().enclosing(Stmt.class).orElseThrow();
        return keep.mask().constant().isPresent()
                && step.parent() instanceof Stmt.Block block
                && block.children().stream()
                        .filter(step::isBefore)
                        .limit(1)
                        .filter(Stmt.Evaluate.class::isInstance)
                        .flatMap(next -> next.all(Expr.Binary.class).stream())
                        .map(keep.operation()::part)
                        .anyMatch(join -> join.is(Operator.OR)
                                && Variable.namedBy(join.left().expression())
                                        .equals(Optional.ofNullable(keep.word().variable()))
                                && Variable.namedBy(join.right().expression()).isPresent()
                                && join.right().constant().isEmpty());
    }

    /** A bare 1 may as well cut a number to its last bit. */
    private static boolean isOneFlag(Flag flag) {
        return flag.position().isPresent()
                || (flag.isOneBit() && (flag.bits() != 1 || flag.field().isPresent()));
    }

    /** Code that goes on to compare the whole word, or compares it with this flag anywhere, knows that little is left of it. */
    private static boolean isCompared(FlagUse keep) {
        return keep.operation().uses(Reach.ROUTINE).stream()
                        .anyMatch(use -> use.comparison().isPresent())
                || keep.operand().usesInFile().stream()
                        .flatMap(use -> use.comparison().stream())
                        .anyMatch(test -> test.operator().isEquality()
                                && test.right().uncast().isAlike(keep.flag().term()));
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
}
