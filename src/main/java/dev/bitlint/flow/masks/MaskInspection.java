package dev.bitlint.flow.masks;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Uses;
import dev.bitlint.ir.Variable;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Compares one operand of an {@code &}, taken as its mask, with what the result is used for. */
final class MaskInspection {
    private final Flow flow;
    private final Expr.Binary and;
    private final Expr mask;
    private final Expr masked;

    MaskInspection(Flow flow, Expr.Binary and, Expr mask) {
        this.flow = flow;
        this.and = and;
        this.mask = mask;
        this.masked = and.other(mask);
    }

    Optional<BadMask> fault() {
        if (flow.localDefinition(mask) instanceof Expr.Unary not
                && not.is(Expr.Unary.Kind.COMPLEMENT)
                && Counters.isRaisedToward(flow, masked, not.operand())) {
            return Optional.of(new BadMask.NotOfSize(not.operand()));
        }
        OptionalLong constant = flow.constant(mask);
        Optional<BadMask> fault = constant.isPresent() ? ofConstant(constant.getAsLong()) : ofVariable();
        return fault.filter(found -> flow.isReachable(and));
    }

    private Optional<BadMask> ofConstant(long bits) {
        if (Counters.paces(flow, and, masked, bits)) {
            return Optional.of(new BadMask.WholeSize(BadMask.Use.PACE, masked, false));
        }
        if (Counters.roundsWithHole(flow, and, masked, bits)) {
            return Optional.of(new BadMask.WithHole());
        }
        if (Long.bitCount(bits) == 1 && bits > 1 && Counters.wraps(flow, and, masked)) {
            return Optional.of(new BadMask.WholeSize(BadMask.Use.WRAP, masked, false));
        }
        List<Storage> indexed = Storage.indexedBy(
                flow,
                and,
                Forms.isLowMask(bits)
                                || isTested()
                                || MaskNames.saysMask(mask)
                                || mask.text().startsWith("0")
                        ? Reach.ROUTINE
                        : Reach.PROGRAM);
        for (Storage storage : indexed) {
            if (bits > 1 && storage.hasLength(flow, bits) && reachesEnd(storage, bits)) {
                return Optional.of(lengthOf(storage, !Forms.isLowMask(bits)));
            }
            if (bits > 1 && !Forms.isLowMask(bits) && storage.hasLength(flow, bits + 1) && isWrap(bits)) {
                return Optional.of(new BadMask.OfOddSize(
                        flow.definition(storage.container()), OptionalLong.of(bits + 1), false, true));
            }
        }
        boolean isSound = mask.uncast() instanceof Expr.Literal
                || Forms.isLowMask(bits)
                || Forms.isLowMask(~bits)
                || bits == 0
                || !mayReachGap(bits);
        return isSound ? Optional.empty() : ofOddSize();
    }

    /** A value that was just shifted down may have no bits as high as the mask's first gap. */
    private boolean mayReachGap(long bits) {
        return Long.numberOfTrailingZeros(~bits)
                < and.type().width() - flow.localValue(masked).signBits();
    }

    private Optional<BadMask> ofVariable() {
        Expr defined = flow.localDefinition(mask).uncast();
        boolean mayBeSize = Variable.namedBy(defined).isPresent()
                || defined instanceof Expr.ArrayLength
                || (defined instanceof Expr.Call call && call.arguments().isEmpty());
        if (mayBeSize && !isTested() && !MaskNames.saysMask(mask)) {
            Optional<BadMask> whole = Storage.indexedBy(flow, and, Reach.PROGRAM).stream()
                    .filter(storage -> storage.hasLength(flow, mask))
                    .findFirst()
                    .map(storage -> lengthOf(storage, true));
            if (whole.isPresent()) {
                return whole;
            }
        }
        return mayBeSize
                        || defined instanceof Expr.Unary
                        || Forms.sizeOfMask(flow, defined).isPresent()
                ? ofOddSize()
                : Optional.empty();
    }

    private static BadMask lengthOf(Storage storage, boolean proven) {
        return new BadMask.WholeSize(BadMask.Use.INDEX, storage.container(), proven);
    }

    /** What a table holds may well stay below the mask. */
    private boolean reachesEnd(Storage storage, long length) {
        boolean isLookup = flow.localDefinition(masked).uncast() instanceof Expr.ArrayAccess lookup
                && lookup.array() instanceof Expr.FieldAccess table
                && table.field().has(Trait.STATIC);
        return !isLookup && flow.value(storage.index()).contains(length);
    }

    /** A table may be just long enough for a field or a few flags, but those are no decimal numbers with scattered bits. */
    private boolean isWrap(long bits) {
        Expr defined = flow.definition(mask).uncast();
        return Forms.sizeOfMask(flow, defined).isPresent()
                || (defined instanceof Expr.Literal
                        && !defined.text().startsWith("0")
                        && bits > 8
                        && !Forms.isLowMask(bits >>> Long.numberOfTrailingZeros(bits)));
    }

    private boolean isTested() {
        return Uses.operationOn(and)
                .filter(use -> use.operator().isComparison())
                .isPresent();
    }

    private Optional<BadMask> ofOddSize() {
        Expr defined = flow.definition(mask).uncast();
        boolean roundsDown = defined instanceof Expr.Unary not && not.is(Expr.Unary.Kind.COMPLEMENT);
        Expr low = roundsDown ? ((Expr.Unary) defined).operand() : mask;
        // The difference of two named values is a flag that is being cleared, even if the second happens to be 1.
        if (roundsDown
                && low.uncast() instanceof Expr.Binary difference
                && !(difference.right().written() instanceof Expr.Literal)) {
            return Optional.empty();
        }
        for (Expr source : flow.sources(low)) {
            SizeMask sized = SizeMask.of(flow, source).orElse(null);
            Expr origin = sized == null ? null : sized.badOrigin().orElse(null);
            if (sized != null && origin != null && !flow.value(low).isLowMask() && isUsedAsSize(sized.size())) {
                Value size = Sizes.valueOf(flow, origin);
                boolean proven = flow.value(low).isConstant()
                        && !Storage.indexedBy(flow, and, Reach.PROGRAM).isEmpty();
                return Optional.of(new BadMask.OfOddSize(
                        origin,
                        size.isConstant() ? OptionalLong.of(size.constant()) : OptionalLong.empty(),
                        roundsDown,
                        proven));
            }
        }
        return Optional.empty();
    }

    /** {@code MAX_VALUE - 1} and {@code ALL_FLAGS - 1} only clear the lowest bit of a mask. */
    private boolean isUsedAsSize(Expr size) {
        return Counters.wraps(flow, and, masked)
                || !Storage.indexedBy(flow, and, Reach.PROGRAM).isEmpty()
                || (!MaskNames.saysMask(size)
                        && flow.value(size).isConstant()
                        && !Forms.isLowMask(flow.value(size).constant()));
    }
}
