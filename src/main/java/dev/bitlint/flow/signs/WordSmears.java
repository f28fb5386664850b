package dev.bitlint.flow.signs;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Uses;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** Finds sign bits that spoil a word which is joined from fields. */
final class WordSmears {
    private static final int MOST_NEIGHBOURS = 100;

    private final Flow flow;
    private final Expr.Cast widened;
    private final JoinedWord word;
    private final int size;

    private WordSmears(Flow flow, Expr.Cast widened, JoinedWord word) {
        this.flow = flow;
        this.widened = widened;
        this.word = word;
        this.size = widened.operand().type().bits();
    }

    static Optional<Smear> find(Flow flow, Expr.Cast widened) {
        for (JoinedWord word : JoinedWord.of(flow, widened)) {
            Optional<Smear> smear = flow.localValue(widened).mayBeNegative()
                    ? new WordSmears(flow, widened, word).smear()
                    : Optional.empty();
            if (smear.isPresent()) {
                return smear;
            }
        }
        return Optional.empty();
    }

    private Optional<Smear> smear() {
        if (word.top() >= word.whole().type().width() || word.isCrowded(flow, size)) {
            return Optional.empty();
        }
        boolean covers = coversField();
        if (!(covers || isUnsignedTop()) || !isMeantAsWord() || !doesHarm()) {
            return Optional.empty();
        }
        boolean looksForgotten = covers
                && size == Byte.SIZE
                && widened.operand() instanceof Expr.ArrayAccess
                && word.hasMaskedField(flow);
        return Optional.of(new Smear(
                covers ? Smear.Kind.OVER_FIELD : Smear.Kind.MAKES_NEGATIVE, widened, word.join(), looksForgotten));
    }

    private boolean coversField() {
        return word.fieldAbove(flow)
                        .filter(field -> word.join().is(Operator.OR)
                                || flow.localValue(field).trailingZeros() == word.top())
                        .isPresent()
                || (word.fillsHole(flow, size) && !Negativity.isNamedAsCount(widened))
                || (size < Integer.SIZE && word.isFilledByLoop(flow, size));
    }

    /** A first field that a loop moves up round by round may well end at the very top. */
    private boolean isUnsignedTop() {
        boolean isMovedByLoop = word.piece()
                        .enclosing(Stmt.Loop.class)
                        .filter(loop -> !loop.contains(widened))
                        .isPresent()
                || word.join()
                        .enclosing(Stmt.Loop.class)
                        .filter(loop -> !loop.contains(widened))
                        .isPresent();
        return size < Integer.SIZE
                && word.top() > size
                && word.top() % Byte.SIZE == 0
                && !isMovedByLoop
                && (word.join().is(Operator.XOR)
                        || UnsignedUse.of(flow, word.whole()).isPresent()
                        || hasUnsignedTwins());
    }

    /** Whether the routine makes words of this size from the same array at least twice more, and masks their tops. */
    private boolean hasUnsignedTwins() {
        return widened.operand() instanceof Expr.ArrayAccess element
                && element.routine().body().all(Expr.ArrayAccess.class).stream()
                                .filter(other -> !other.is(element) && flow.same(other.array(), element.array()))
                                .limit(MOST_NEIGHBOURS)
                                .filter(other -> Uses.of(other) instanceof Expr.Binary mask
                                        && mask.is(Operator.AND)
                                        && Uses.of(mask) instanceof Expr.Binary shift
                                        && shift.is(Operator.SHIFT_LEFT)
                                        && flow.constant(shift.right()).orElse(0) == word.top() - size
                                        && flow.localValue(Uses.wholeOf(shift)).possibleOnes()
                                                == Value.allBits(word.top()))
                                .count()
                        >= 2;
    }

    /** A sum or an xor loses nothing, so it takes more to show that a word was meant, and a hash is as good either way. */
    private boolean isMeantAsWord() {
        Expr.Binary join = word.join();
        if (join.is(Operator.OR)) {
            return true;
        }
        if (size == Integer.SIZE) {
            return join.is(Operator.ADD)
                    && Negativity.of(flow, widened)
                            .filter(reason -> reason.kind() == Negativity.Kind.TOP_BIT)
                            .isPresent();
        }
        return word.hasMaskedField(flow)
                || (join.is(Operator.ADD)
                        && size == Byte.SIZE
                        && !mayBeDisplacement()
                        && !join.routine().name().equals("hashCode"));
    }

    /** A byte parameter that is added to a scaled int, and not to another byte. */
    private boolean mayBeDisplacement() {
        return widened.operand() instanceof Expr.LocalAccess access
                && access.isParameter()
                && word.fieldAbove(flow)
                        .filter(field -> field.all(Expr.Cast.class).stream()
                                .noneMatch(cast -> cast.operand().type().is(Type.Kind.BYTE)))
                        .filter(field -> field.all(Expr.LocalAccess.class).stream()
                                .anyMatch(part -> part.local().isNeverAssigned()))
                        .isPresent();
    }

    private boolean doesHarm() {
        Expr signed = widened.operand();
        boolean isErrorFlag = (!(signed instanceof Expr.ArrayAccess) || SignedData.isLookedUp(flow, signed))
                && UnsignedUse.isSignTested(flow, flow.copies(word.whole(), Reach.ROUTINE));
        return !isErrorFlag
                && flow.value(word.piece()).mayBeNegative()
                && flow.usesBits(
                        word.piece(),
                        word.smear(),
                        word.placeVaries() ? List.of() : Smear.harmlessTests(flow, word.whole(), word.top() - 1));
    }
}
