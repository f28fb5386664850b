package dev.bitlint.rules.bitmapcast;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.fromSource;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.ordering;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.analysis.pattern.Patterns.xor;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.sign.Negativity;
import dev.bitlint.analysis.sign.UnsignedUses;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Bitmap;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** A cast that drops the upper bits of a word which is taken as a bitmap afterwards. */
final class Cut {
    private static final Pattern FOLD =
            xor(any("word"), shiftRight(any("word"), any())).or(or(any("word"), shiftRight(any("word"), any())));

    /** What is shifted down by a constant or by whole bytes is a piece, whose neighbours have their own casts. */
    private static final Pattern PIECE = shiftRight(
            any(), constant("distance").or(any().where(by -> by.localValue().trailingZeros() >= 3)));

    private static final Pattern HIGH_BIT = shiftLeft(constant(1), varying("position"))
            .where(bit -> bit.unwidened().type().is(Type.Kind.LONG)
                    && bit.right().value().max() >= Integer.SIZE)
            .as("bit");

    /** A long mask that varies, and does not just wrap an index. */
    private static final Pattern BITMAP = any().where(side -> side.constant().isEmpty()
            && side.unwidened().type().is(Type.Kind.LONG)
            && !side.value().isLowMask()
            && !fromSource(Reach.PROGRAM, plus(any(), -1)).matches(side));

    private final Term cut;
    private final Expr.Cast cast;
    private final Term word;
    private final int size;
    private final Check check;

    Cut(Term cut, Expr.Cast cast, Check check) {
        this.cut = cut;
        this.cast = cast;
        this.check = check;
        word = cut.part(cast.operand());
        size = cast.type().bits();
    }

    void check() {
        // A helper that takes a byte or a short is about that many bits.
        BitmapUse.of(cut)
                .filter(use -> size == Integer.SIZE
                        || use.call().expression().routine().equals(cast.routine()))
                .filter(use -> size == Integer.SIZE || !updatesVariable())
                .filter(this::losesBits)
                .ifPresent(this::report);
        if (size == Integer.SIZE) {
            chosenBit()
                    .or(this::zeroTest)
                    .filter(use -> !fits(word.localValue()) && !hasRestHandled())
                    .ifPresent(this::reportTest);
        }
    }

    /** {@code pixels |= bit << at} on a byte: the variable is the bitmap, and only Java's arithmetic is wider. */
    private boolean updatesVariable() {
        return !cast.explicit() || word.operands().stream().anyMatch(operand -> Mentions.updates(cut, operand));
    }

    /** As a signed or an unsigned number. A long that is only bounded above is a size that was checked. */
    private boolean fits(Value value) {
        return value.max() <= Value.allBits(size);
    }

    private boolean losesBits(BitmapUse use) {
        if (fits(word.localValue()) || use.staysBelow(check.flow(), size) || fits(word.value()) || hasRestHandled()) {
            return false;
        }
        Optional<Negativity> reason = Negativity.of(word);
        // Any part of a hash is as good as the whole, and the highest bit is as often asked of a size.
        return reason.filter(any -> any.is(Negativity.Kind.HASH)
                                || any.is(Negativity.Kind.RANDOM)
                                || any.is(Negativity.Kind.NAMED_HASH))
                        .isEmpty()
                && (use.kind() != Bitmap.HIGHEST_BIT
                        || BitmapUse.isTreatedAsBits(word)
                        || (reason.isPresent()
                                && word.as(Expr.LocalAccess.class).isPresent()
                                && !UnsignedUses.exist(use.call())));
    }

    private boolean hasRestHandled() {
        Pattern whole = any().where(word::isAlike);
        Pattern rest = shiftRight(whole, constant(size)).or(and(whole, constant(~Value.allBits(size))));
        return FOLD.matches(word)
                || PIECE.matches(word)
                || rest.firstOf(cut.neighbours()).isPresent();
    }

    /** {@code (int) word & 1L << i}, and {@code flags |= 1L << i} on an int. */
    private Optional<Term> chosenBit() {
        return (cast.explicit() ? Optional.<Match>empty() : or(any(), HIGH_BIT).match(word))
                .or(() -> and(it(), HIGH_BIT)
                        .among(cut.uses(Reach.ROUTINE).stream()
                                .filter(use -> use.is(Operator.AND))
                                .toList())
                        .findFirst())
                .map(match -> match.get("bit"));
    }

    /** {@code (int) (word & wanted) != 0} */
    private Optional<Term> zeroTest() {
        List<Use> uses = word.is(Operator.AND) ? cut.uses(Reach.ROUTINE) : List.of();
        boolean isOnlyTested = !uses.isEmpty()
                && uses.stream()
                        .allMatch(use -> use.comparison()
                                .filter(test -> test.operator().isEquality()
                                        && test.right().isConstant(0))
                                .isPresent());
        return isOnlyTested && and(BITMAP, BITMAP).matches(word) && word.value().possibleOnes() >>> size != 0
                ? uses.get(0).operation()
                : Optional.empty();
    }

    private void report(BitmapUse use) {
        Expr wide = cast.operand();
        String message = "the cast drops the upper " + (wide.type().bits() - size) + " bits of " + quote(wide)
                + ", which `" + use.name() + "` takes as a bitmap";
        Expr.Call call = (Expr.Call) use.call().expression();
        boolean countsAll = JdkMethods.isArithmetic(call, "bitCount");
        boolean hasLongTwin =
                wide.type().is(Type.Kind.LONG) && (countsAll || JdkMethods.isArithmetic(call, "numberOfTrailingZeros"));
        boolean isSure = hasLongTwin && BitmapUse.isTreatedAsBits(word);
        if (!hasLongTwin || !call.argument(0).is(cast)) {
            Optional<Witness> witness = Witnesses.shownAs(check.flow(), wide.type(), cast, sample -> sample.of(wide));
            use.explain(check.fault(cast, message, isSure, witness))
                    .because("give it " + (wide.type().is(Type.Kind.INT) ? "an " : "a ")
                            + wide.type().keyword() + " parameter, and drop the cast");
            return;
        }
        Optional<Witness> witness = Witnesses.of(check.flow(), call, sample -> {
            long bits = sample.of(wide);
            sample.require(bits != 0);
            return countsAll ? Long.bitCount(bits) : Long.numberOfTrailingZeros(bits);
        });
        Draft draft = check.fault(call, message, isSure, witness);
        if (equality(it(), constant(size))
                .or(ordering(it(), constant("edge", edge -> edge == size || edge == size - 1)))
                .isAround(use.call())) {
            draft.because("call `Long." + call.name() + "` without the cast, and test its result against 64");
        } else {
            draft.repair(rewrite -> rewrite.replace(call, Code.call("Long." + call.name(), Code.of(wide))));
        }
    }

    private void reportTest(Term use) {
        Expr wide = cast.operand();
        check.warning(
                        cast,
                        "only the lower half of " + quote(wide) + " is kept, though " + quote(use.expression())
                                + " can concern any bit")
                .witness(Witnesses.shownAs(check.flow(), Type.LONG, cast, sample -> {
                    sample.require((int) sample.of(wide) == 0);
                    return sample.of(wide);
                }))
                .explains(cast)
                .because(cast.explicit() ? "work on the long, without the cast" : "make the variable a long");
    }
}
