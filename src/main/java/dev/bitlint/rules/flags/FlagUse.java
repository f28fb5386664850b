package dev.bitlint.rules.flags;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.analysis.pattern.Patterns.uncast;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One flag in a bit operation on a word.
 *
 * @param operand the word as it stands in the operation
 * @param mask the other operand, without its {@code ~}
 * @param place the operation, or a call of the helper that holds it
 */
record FlagUse(Action action, Word word, Flag flag, Term operation, Term operand, Term mask, Expr place) {
    enum Action {
        /** {@code word & mask}, compared with 0 or with the mask. */
        TEST,
        SET,
        CLEAR,
        TOGGLE,
        /** {@code word &= mask}. */
        KEEP,
        /** {@code word & mask} as a number. */
        EXTRACT
    }

    private static final Pattern COMPLEMENT = uncast(complement(any()));

    static List<FlagUse> in(Term operation) {
        if (!(operation.expression() instanceof Expr.Binary binary)
                || !binary.operator().isBitwise()
                || !binary.type().isIntegral()) {
            return List.of();
        }
        List<FlagUse> uses = new ArrayList<>(0);
        gather(operation, operation.left(), operation.right(), uses);
        if (!binary.isCompound()) {
            gather(operation, operation.right(), operation.left(), uses);
        }
        return uses;
    }

    private static void gather(Term operation, Term operand, Term other, List<FlagUse> uses) {
        boolean clears = operation.is(Operator.AND) && COMPLEMENT.matches(other);
        Term mask = clears ? other.uncast().left() : other;
        List<Flag> flags = Flag.in(mask).stream().filter(FlagUse::mayBeFlag).toList();
        Word word = flags.isEmpty() ? null : Word.of(operand).orElse(null);
        if (word != null && !word.isIn(mask)) {
            Action action = clears ? Action.CLEAR : actionOf(operation, word, mask);
            flags.forEach(flag ->
                    uses.add(new FlagUse(action, word, flag, operation, operand, mask, operation.expression())));
        }
    }

    private static boolean mayBeFlag(Flag flag) {
        return flag.term().type().isIntegral()
                && (flag.isOneBit()
                        || flag.field().isPresent()
                        || flag.parameter().isPresent()
                        || flag.position().isPresent()
                        || flag.bitInHex() != 0);
    }

    private static Action actionOf(Term operation, Word word, Term mask) {
        if (!operation.is(Operator.AND)) {
            return operation.is(Operator.OR) ? Action.SET : Action.TOGGLE;
        } else if (operation.targets().stream().anyMatch(word::isIn)) {
            return Action.KEEP;
        }
        boolean isTest = operation.uses(Reach.ROUTINE).stream()
                .flatMap(use -> use.comparison().stream())
                .anyMatch(test -> test.right().isConstant(0) || test.right().isAlike(mask));
        return isTest ? Action.TEST : Action.EXTRACT;
    }

    boolean is(Action other) {
        return action == other;
    }

    /** Whether the flag is all of its mask. */
    boolean isAlone() {
        return mask.uncast().equals(flag.term());
    }

    /** Whether it is made by calling a helper of another file. */
    boolean isInAnotherFile() {
        return !operation.expression().routine().unit().equals(place.routine().unit());
    }

    /** Whether the two stand in different branches of one choice. */
    boolean isAlternativeTo(FlagUse other) {
        if (!place.routine().equals(other.place.routine())) {
            return false;
        }
        Node fork = Nesting.apartFrom(place, other.place).parent();
        return (fork instanceof Stmt.If || fork instanceof Expr.Conditional || fork instanceof Stmt.Switch)
                && Stream.of(place, other.place).noneMatch(fork.children().get(0)::contains);
    }

    /** The same use as a call of its routine makes it, with the arguments for a word or a flag that is a parameter. */
    List<FlagUse> through(Term call) {
        Expr.Call written = (Expr.Call) call.expression();
        Optional<Word> passed = Optional.of(word);
        if (word.variable() instanceof Local local
                && local.accesses().get(0).routine().equals(place.routine())) {
            passed = place.routine().isParameter(local)
                    ? References.argumentFor(local, written).map(call::part).flatMap(Word::of)
                    : Optional.of(Word.behind(written))
                            .filter(held -> !held.keys().isEmpty());
        }
        Term given = flag.parameter()
                .flatMap(parameter -> References.argumentFor(parameter, written))
                .map(call::part)
                .orElse(null);
        return passed.stream()
                .flatMap(held -> (given == null ? List.of(flag) : Flag.in(given))
                        .stream()
                                .filter(FlagUse::mayBeFlag)
                                .map(each -> new FlagUse(
                                        action, held, each, operation, operand, given == null ? mask : given, written)))
                .toList();
    }

    /** An input on which the operation differs from the same with another mask. */
    Optional<Witness> witness(Flow flow, long meant) {
        if (!place.is(operation.expression()) || !isAlone()) {
            return Optional.empty();
        }
        return Witnesses.ofBits(flow, place, sample -> switch (action) {
            case SET -> sample.of(operand) | meant;
            case CLEAR -> sample.of(operand) & ~meant;
            case TOGGLE -> sample.of(operand) ^ meant;
            case TEST, KEEP, EXTRACT -> sample.of(operand) & meant;
        });
    }
}
