package dev.bitlint.rules.width;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.remainder;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.scaledDown;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Loops;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.sign.UnsignedUses;
import dev.bitlint.analysis.storage.Sizes;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.knowledge.Role;
import java.util.Optional;

/** A size in bytes or words that is rounded up by too little, or not at all. */
record Units(Term rounded, Check check) {
    private static final Pattern SHORT_SUM =
            add(varying("size"), constant("extra", extra -> extra > 1 && Long.bitCount(extra + 1) == 1));

    private static final Pattern MASKED = and(any("sum"), constant("mask", mask -> isUnit(-mask)));
    private static final Pattern DIVIDED = scaledDown(any("sum"), "bits");

    static boolean isUnit(long size) {
        return size == Byte.SIZE || size == Integer.SIZE || size == Long.SIZE;
    }

    void inspect() {
        if (rounded.is(Operator.AND)) {
            MASKED.match(rounded).ifPresent(match -> checkExtra(match.get("sum"), -match.number("mask")));
            return;
        }
        DIVIDED.match(rounded)
                .filter(match -> match.number("bits") < Byte.SIZE && isUnit(1L << match.number("bits")))
                .ifPresent(match -> {
                    checkExtra(match.get("sum"), 1L << match.number("bits"));
                    checkFloor(match.get("sum"), 1L << match.number("bits"));
                });
    }

    /** {@code (n + 3) >>> 3}: what is added rounds up to a smaller unit. */
    private void checkExtra(Term sum, long unit) {
        Match match = SHORT_SUM.match(sum).orElse(null);
        if (match == null
                || match.number("extra") >= unit - 1
                || !isSize(match.get("size"))
                || isOneOfASeries(match.get("size"), unit)) {
            return;
        }
        Term size = match.get("size");
        boolean isMasked = rounded.is(Operator.AND);
        Optional<Witness> witness = Witnesses.of(check.flow(), rounded.expression(), sample -> {
            sample.require(sample.of(size) > 0 && sample.of(size) <= Short.MAX_VALUE);
            return (sample.of(size) + unit - 1) / unit * (isMasked ? unit : 1);
        });
        if (witness.isPresent()) {
            Draft draft = check.warning(
                            rounded.expression(),
                            "rounding up to units of " + unit + " takes " + (unit - 1) + " more, but "
                                    + quote(sum.definition().expression()) + " adds " + match.number("extra"))
                    .witness(witness);
            // Otherwise the unit may be what is wrong.
            if (!isMasked && storageOf(unit).isPresent()) {
                WidthMismatch.repair(draft, rounded.expression(), match.get("extra"), unit - 1);
            }
        }
    }

    /** Signed samples and averages are rounded to the nearest in the same way, and a sum may hold more of the addend. */
    private boolean isSize(Term number) {
        boolean mayHoldAddend = number.is(Operator.ADD)
                && (!rounded.is(Operator.AND)
                        || number.operands().stream()
                                .anyMatch(term -> term.constant().isPresent()));
        return !mayHoldAddend
                && (!rounded.is(Operator.SHIFT_RIGHT)
                        || Sizes.measuredBy(number).isPresent()
                        || number.isNamedAs(Role.SIZE, Reach.ROUTINE)
                        || number.isNamedAs(Role.COUNT, Reach.ROUTINE)
                        || rounded.uses(Reach.PROGRAM).stream().anyMatch(UnsignedUses::isLength));
    }

    /**
     * Beside a right rounding of the same size, it counts the units from a later start. Compared with the start's unit,
     * it is the unit of a last byte.
     */
    private boolean isOneOfASeries(Term size, long unit) {
        return scaledDown(plus(same(size), unit - 1).or(plus(same(size), -1)), "bits")
                        .firstOf(rounded.neighbours())
                        .isPresent()
                || equality(it(), and(same(size), any()).or(scaledDown(same(size), "bits")))
                        .isAround(rounded);
    }

    /** The array that it allocates, if each element has a unit's bits. */
    private Optional<Term> storageOf(long unit) {
        return rounded.uses(Reach.ROUTINE).stream()
                .flatMap(use -> Sizes.allocationAt(use).stream())
                .filter(array -> Optional.ofNullable(array.type().element())
                        .filter(element -> element.bits() == unit)
                        .isPresent())
                .findFirst();
    }

    /** {@code new byte[bits >> 3]}, for a loop over all the bits. */
    private void checkFloor(Term bits, long unit) {
        Optional<Guard> loop = storageOf(unit).stream()
                .flatMap(array -> array.uses(Reach.ROUTINE).stream())
                .filter(use -> use.user() instanceof Expr.ArrayAccess)
                .flatMap(use -> use.operand().guardsOn(bits).stream())
                .filter(guard -> visitsEach(guard, bits))
                .findFirst();
        if (loop.isEmpty() || isMultiple(bits, unit) || plus(it(), 1).isAround(rounded)) {
            return;
        }
        Expr code = rounded.expression();
        Witnesses.of(check.flow(), code, sample -> {
                    sample.require(sample.of(bits) > 0 && sample.of(bits) <= Short.MAX_VALUE);
                    return (sample.of(bits) + unit - 1) / unit;
                })
                .ifPresent(witness -> check.warning(
                                code, quote(code) + " rounds down, which leaves no room for the last bits")
                        .because("all the bits are visited", loop.get().test().expression())
                        .witness(Optional.of(witness))
                        .repair(rewrite -> rewrite.replace(bits.expression(), padded(bits.expression(), unit))));
    }

    /** In brackets, which a shift does not need but its reader does. */
    private static Code padded(Expr bits, long unit) {
        return Code.atom("("
                + Code.of(bits)
                        .with(Operator.ADD, Code.atom(Long.toString(unit - 1)))
                        .text() + ")");
    }

    private boolean visitsEach(Guard guard, Term bits) {
        return guard.kind() == Guard.Kind.LOOP
                && guard.relationOf(bits)
                        .filter(relation -> relation.operator() == Operator.GREATER)
                        .flatMap(relation -> Loops.in(check.flow()).progressionOf(relation.right()))
                        .filter(counter -> counter.stride() == 1)
                        .isPresent();
    }

    /** It is proven to be one, is worked out from a number of whole units somewhere, or the file looks at its remainder. */
    private static boolean isMultiple(Term bits, long unit) {
        int zeros = Long.numberOfTrailingZeros(unit);
        return bits.value().trailingZeros() >= zeros
                || bits.sources(Reach.PROGRAM).stream()
                        .anyMatch(source -> source.constant().isEmpty()
                                && source.type().isIntegral()
                                && source.value().trailingZeros() >= zeros)
                || remainder(it(), any())
                        .or(and(it(), constant("mask")))
                        .among(bits.usesInFile())
                        .findAny()
                        .isPresent();
    }
}
