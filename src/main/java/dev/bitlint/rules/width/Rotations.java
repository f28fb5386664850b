package dev.bitlint.rules.width;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.fromSource;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.analysis.pattern.Patterns.xor;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.analysis.sign.Widening;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;

/** A long that is rotated by the distances of an int. It is seen from its left shift. */
record Rotations(Term upward, Check check) {
    private static final long LOW_HALF = ~Widening.HIGH_HALF;

    void inspect() {
        if (!upward.is(Operator.SHIFT_LEFT)
                || !upward.type().is(Type.Kind.LONG)
                || upward.left().constant().isPresent()
                || upward.right().constant().orElse(0) >= Integer.SIZE) {
            return;
        }
        Term word = upward.left();
        Pattern downward = shiftRight(same(word), any().where(this::completesAnInt));
        or(it(), downward)
                .or(xor(it(), downward).when(match -> upward.right().constant().isEmpty()))
                .or(add(it(), downward).when(match -> upward.right().constant().isEmpty()))
                .around(upward, Reach.ROUTINE)
                .map(match -> match.get(Patterns.WHOLE))
                .filter(rotation -> !holdsAnInt(word, rotation))
                .findFirst()
                .ifPresent(rotation -> report(word, rotation));
    }

    private boolean completesAnInt(Term down) {
        Term up = upward.right();
        return up.constant().isPresent()
                ? down.isConstant(Integer.SIZE - up.constant().getAsLong())
                : subtract(constant(Integer.SIZE), same(up)).matches(down)
                        || subtract(constant(Integer.SIZE), same(down)).matches(up);
    }

    /** Code that keeps unsigned ints in longs rotates them so, and masks them sooner or later. */
    private static boolean holdsAnInt(Term word, Term rotation) {
        return (word.value().possibleOnes() & Widening.HIGH_HALF) == 0
                || !UsedBits.any(rotation, Widening.HIGH_HALF, Reach.PROGRAM)
                || and(any(), constant(LOW_HALF)).firstOf(rotation.neighbours()).isPresent()
                || fromSource(Reach.PROGRAM, and(any(), constant(LOW_HALF))).matches(word);
    }

    private void report(Term word, Term rotation) {
        boolean isHere =
                rotation.expression().routine().equals(upward.expression().routine());
        Draft draft = check.warning(
                        isHere ? rotation.expression() : upward.expression(),
                        quote(word.expression()) + " is a long, but is rotated by distances that add up to 32")
                .because("make them add up to 64, or call `Long.rotateLeft` or `Long.rotateRight`");
        if (isHere) {
            draft.witness(Witnesses.ofBits(
                    check.flow(),
                    rotation.expression(),
                    sample -> Long.rotateLeft(sample.of(word), (int) sample.of(upward.right()))));
        }
    }
}
