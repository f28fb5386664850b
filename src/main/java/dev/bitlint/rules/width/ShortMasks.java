package dev.bitlint.rules.width;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.uncast;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Role;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.stream.Stream;

/** A mask that is to read a number without its sign, and is one hex digit too short. */
record ShortMasks(Term masking, Check check) {
    private static final int DIGIT = 4;
    private static final Pattern MASKED =
            and(varying("value"), constant("mask", mask -> mask == 0xFFF || mask == 0xFFFFFFF));

    void inspect() {
        Match match = MASKED.match(masking).orElse(null);
        if (match == null) {
            return;
        }
        Term value = match.get("value");
        int kept = Long.bitCount(match.number("mask"));
        int width = kept + DIGIT;
        if ((width == Integer.SIZE ? isWidenedInt(value) || isLowerHalf(value) : isUnsignedShort(value))
                && !isField(value, kept)
                && value.value().possibleOnes() >>> kept != 0) {
            long meant = Value.allBits(width);
            Expr code = masking.expression();
            Draft draft = check.warning(
                            code,
                            quote(match.get("mask").expression()) + " keeps " + kept + " bits where " + width
                                    + " are expected: it is one `F` short")
                    .witness(Witnesses.ofBits(check.flow(), code, sample -> sample.of(value) & meant));
            if (width == Short.SIZE
                    || match.get("mask").expression().written().type().is(Type.Kind.LONG)) {
                WidthMismatch.repair(draft, code, match.get("mask"), meant);
            }
        }
    }

    /** A field of 28 bits fits an int, and needs no long. Any bits of a hash will do. */
    private boolean isWidenedInt(Term value) {
        Term narrow = (complement(any()).matches(value) ? value.left() : value).unwidened();
        return masking.type().is(Type.Kind.LONG)
                && narrow.type().is(Type.Kind.INT)
                && !narrow.contract().has(Tag.HASH);
    }

    private boolean isLowerHalf(Term value) {
        return value.type().is(Type.Kind.LONG)
                && shiftRight(same(value), constant(Integer.SIZE))
                        .firstOf(masking.neighbours())
                        .isPresent();
    }

    /** Fields of 12 bits are common, so it must be the result of a method that is named for reading without a sign. */
    private boolean isUnsignedShort(Term value) {
        return value.unwidened().type().is(Type.Kind.SHORT)
                && Role.UNSIGNED.isMentionedBy(masking.expression().routine().name())
                && masking.uses(Reach.ROUTINE).stream().anyMatch(use -> use.user() instanceof Stmt.Return);
    }

    /** Other code deals with the top digit, or with the greatest values that the field can hold. */
    private boolean isField(Term value, int kept) {
        long digit = 0xFL << kept;
        Pattern edge = constant("by", by -> by >= kept && by < kept + DIGIT);
        Pattern top = constant("top", bits -> (bits & digit) != 0 && (bits & Value.allBits(kept)) == 0);
        Pattern ofTop = shiftRight(it(), edge).or(and(it(), top));
        return uncast(shiftRight(any(), any())).matches(value)
                || shiftLeft(any(), constant(kept))
                        .or(shiftRight(any(), constant(kept)))
                        .firstOf(masking.neighbours())
                        .isPresent()
                || ofTop.among(Stream.concat(Mentions.usesOf(value).stream(), value.usesInFile().stream())
                                .toList())
                        .findAny()
                        .isPresent()
                || masking.uses(Reach.PROGRAM).stream()
                        .flatMap(use -> use.comparison().stream())
                        .anyMatch(
                                test -> Value.bitLength(test.right().constant().orElse(0)) == kept);
    }
}
