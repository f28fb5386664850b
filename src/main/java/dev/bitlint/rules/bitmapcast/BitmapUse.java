package dev.bitlint.rules.bitmapcast;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.fromSource;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.analysis.pattern.Patterns.varying;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.sign.UnsignedUses;
import dev.bitlint.analysis.sign.ZeroTests;
import dev.bitlint.analysis.storage.Masks;
import dev.bitlint.api.Draft;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Bitmap;
import dev.bitlint.knowledge.Tag;
import java.util.Comparator;
import java.util.Optional;

/**
 * A call that takes a value as a bitmap.
 *
 * @param look what tests or scans the bits: the call itself, or an operation in the callee
 * @param position which bit the callee chooses, if it shifts to get at one
 */
record BitmapUse(Bitmap kind, Term call, Term argument, Term look, Optional<Term> position) {
    private static final Pattern LOWEST_BIT = and(it(), constant(1));
    private static final Pattern SINGLE_BIT = shiftLeft(any(), any("position"))
            .or(any())
            .where(bit -> bit.constant().isEmpty() && bit.localValue().isPowerOfTwo());

    static Optional<BitmapUse> of(Term value) {
        return value.copies(Reach.ROUTINE).stream()
                .filter(copy -> copy.type().bits() >= value.type().bits())
                .flatMap(copy -> at(copy).stream())
                .findFirst();
    }

    private static Optional<BitmapUse> at(Term argument) {
        Expr passed = argument.expression().parent() instanceof Expr.NewArray words ? words : argument.expression();
        if (!(passed.parent() instanceof Expr.Call code)) {
            return Optional.empty();
        }
        Term call = argument.part(code);
        return documentedFor(new Use(argument.part(passed), code))
                .map(kind -> new BitmapUse(kind, call, argument, call, Optional.empty()))
                .or(() -> argument.type().bits() < Integer.SIZE
                        ? Optional.empty()
                        : argument.destinations(Reach.PROGRAM).copies().stream()
                                .flatMap(parameter -> parameter.uses(Reach.ROUTINE).stream())
                                .filter(use -> use.operand().type().bits()
                                                >= argument.type().bits()
                                        && !use.user().routine().equals(code.routine()))
                                .flatMap(use -> inCallee(call, argument, use).stream())
                                .min(Comparator.comparing(BitmapUse::kind)));
    }

    private static Optional<Bitmap> documentedFor(Use use) {
        return use.position().isEmpty()
                ? Optional.empty()
                : use.contract().bitmap(use.position().getAsInt());
    }

    /** An operation that looks at the bits of a parameter one at a time. */
    private static Optional<BitmapUse> inCallee(Term call, Term argument, Use use) {
        Term look = use.operation().orElse(null);
        Term word = use.operand();
        if (look == null) {
            return Optional.empty();
        }
        Pattern itself = any().where(word::equals);
        Optional<Match> chosen = and(itself, SINGLE_BIT)
                .where(masked -> masked.uses(Reach.ROUTINE).stream()
                        .anyMatch(test -> test.comparison().isPresent()))
                .or(shiftRight(itself, varying("position")).where(LOWEST_BIT::isAround))
                .match(use.user() instanceof Expr.Binary ? look : word);
        Pattern step =
                Masks.CLEARS_LOWEST_BIT.or(shiftRight(itself, constant(1)).where(LOWEST_BIT::isAround));
        boolean scans = step.matches(look) && look.copies(Reach.ROUTINE).contains(word);
        return documentedFor(use)
                .or(() -> Optional.ofNullable(scans ? Bitmap.ALL_BITS : chosen.isPresent() ? Bitmap.CHOSEN_BIT : null))
                .map(kind ->
                        new BitmapUse(kind, call, argument, look, chosen.flatMap(match -> match.find("position"))));
    }

    /** Whether the value is made by, or takes part in, operations on bits, rather than being a size. */
    static boolean isTreatedAsBits(Term value) {
        return value.trail(Reach.PROGRAM).stream()
                        .anyMatch(copy -> UnsignedUses.isBitwise(copy)
                                || copy.contract().has(Tag.DATA)
                                || (copy.expression() instanceof Expr.ArrayAccess
                                        && (copy.type().is(Type.Kind.LONG)
                                                || copy.type().is(Type.Kind.BYTE))))
                || value.usesInFile().stream()
                        .anyMatch(use -> use.user() instanceof Expr.Binary operation
                                && operation.operator().isBitwise()
                                && use.operand().type().bits() == value.type().bits());
    }

    /** The callee looks at no negative number, so it takes a quantity, such as an exponent. */
    boolean refusesNegatives() {
        return !look.equals(call)
                && look.operands().stream().noneMatch(word -> word.localValue().mayBeNegative());
    }

    String name() {
        return ((Expr.Call) call.expression()).name();
    }

    Draft explain(Draft draft) {
        return look.equals(call) ? draft : draft.because("the parameter is a bitmap", look.expression());
    }

    /** Whether a count is only asked for being zero or for its lowest bits, or has the extra ones taken off again. */
    boolean allowsForExtraOnes(int extra) {
        return kind == Bitmap.ALL_BITS
                && call.type().isIntegral()
                && (subtract(it(), fromSource(Reach.ROUTINE, constant(extra))).isAround(call)
                        || !UsedBits.any(
                                call,
                                look.equals(call) ? -Byte.SIZE : -1,
                                Reach.PROGRAM,
                                use -> ZeroTests.holdsAtZero(use).isPresent()));
    }

    /** Whether this call only ever chooses one of the lowest {@code size} bits. */
    boolean staysBelow(Flow flow, int size) {
        return position.filter(chosen -> chosen.value().max() < size
                        || (chosen.expression()
                                        .routine()
                                        .equals(((Expr.Call) call.expression())
                                                .method()
                                                .routine()
                                                .orElse(null))
                                && flow.valuesWhenCalledBy((Expr.Call) call.expression(), chosen.expression()).stream()
                                        .allMatch(value -> value.max() < size)))
                .isPresent();
    }
}
