package dev.bitlint.rules.bitmapcast;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.arithmetic;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.ordering;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.analysis.pattern.Patterns.xor;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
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
import java.util.Optional;

/** A cast that drops the upper half of a long which is taken as a bitmap afterwards. */
final class Cut {
    private static final Pattern FOLD =
            xor(any("word"), shiftRight(any("word"), any())).or(or(any("word"), shiftRight(any("word"), any())));

    /** What is shifted down by a constant or by whole bytes is a piece, whose neighbours have their own casts. */
    private static final Pattern PIECE = shiftRight(
            any(), constant("distance").or(any().where(by -> by.localValue().trailingZeros() >= 3)));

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
        BitmapUse.of(cut).filter(this::losesBits).ifPresent(this::report);
    }

    /** As a signed or an unsigned number. A long that is only bounded above is a size that was checked. */
    private boolean fits(Value value) {
        return value.max() <= Value.allBits(size);
    }

    private boolean losesBits(BitmapUse use) {
        if (!(use.look().equals(use.call()) || isFilledAbove())
                || fits(word.localValue())
                || use.staysBelow(check.flow(), size)
                || fits(word.value())
                || hasRestHandled()
                || servesAsNumber()) {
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

    /** A method that takes an int may well be meant for a number that fits, so the long must be seen to hold higher bits. */
    private boolean isFilledAbove() {
        return word.sources(Reach.PROGRAM).stream()
                .flatMap(source -> source.parts().stream())
                .anyMatch(part -> part.is(Operator.SHIFT_LEFT)
                        && part.unwidened().type().is(Type.Kind.LONG)
                        && part.left().isConstant(1)
                        && part.right().value().max() >= size);
    }

    /** An int that is also stored, passed on or held against a limit was cut for its own sake. */
    private boolean servesAsNumber() {
        return cut.uses(Reach.ROUTINE).stream()
                        .filter(use -> !(use.user() instanceof Expr.Binary)
                                || use.comparison()
                                        .filter(test -> !test.right().isConstant(0))
                                        .isPresent())
                        .count()
                > 2;
    }

    private boolean hasRestHandled() {
        Pattern whole = any().where(word::isAlike);
        Pattern rest = shiftRight(whole, constant(size))
                .or(and(whole, constant(~Value.allBits(size))))
                .or(subtract(
                        any(),
                        arithmetic(
                                "numberOfLeadingZeros",
                                whole.where(wide -> wide.type().is(Type.Kind.LONG)))));
        return FOLD.matches(word)
                || PIECE.matches(word)
                || rest.firstOf(cut.neighbours()).isPresent();
    }

    private void report(BitmapUse use) {
        Expr wide = cast.operand();
        String message = "the cast drops the upper " + (wide.type().bits() - size) + " bits of " + quote(wide)
                + ", which `" + use.name() + "` takes as a bitmap";
        Expr.Call call = (Expr.Call) use.call().expression();
        boolean countsAll = use.kind() == Bitmap.ALL_BITS;
        // A count means the same on a long, unless it starts from the top.
        boolean hasLongTwin = wide.type().is(Type.Kind.LONG)
                && JdkMethods.isArithmetic(call)
                && use.kind() != Bitmap.HIGHEST_BIT
                && use.call().localValue().isNonNegative();
        boolean isSure = hasLongTwin && BitmapUse.isTreatedAsBits(word);
        if (!hasLongTwin || !call.argument(0).is(cast)) {
            Optional<Witness> witness = Witnesses.shownAs(check.flow(), wide.type(), cast, sample -> sample.of(wide));
            use.explain(check.fault(cast, message, isSure, witness))
                    .because("give it a long parameter, and drop the cast");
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
}
