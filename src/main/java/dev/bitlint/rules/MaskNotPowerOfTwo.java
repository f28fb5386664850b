package dev.bitlint.rules;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.node;
import static dev.bitlint.api.Subscription.operator;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.analysis.Reach;
import dev.bitlint.analysis.Sample;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.api.edit.MaskEdits;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.masks.BadMask;
import dev.bitlint.flow.masks.MaskUses;
import dev.bitlint.flow.masks.SizeMask;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** An {@code &} that stands for a remainder, with a mask that is not a power of two minus one. */
final class MaskNotPowerOfTwo implements Rule {
    @Override
    public String id() {
        return "mask-not-power-of-two";
    }

    @Override
    public List<Subscription> subscriptions() {
        Subscription and = operator(Operator.AND);
        Subscription subtraction = operator(Operator.SUBTRACT);
        return List.of(and, subtraction.inRoutineWith(and), subtraction.within(node(Expr.Assign.class)));
    }

    @Override
    public void check(Node node, Check check) {
        if (!(node instanceof Expr.Binary operation && operation.type().isIntegral())) {
            return;
        }
        Flow flow = check.flow();
        if (operation.is(Operator.SUBTRACT)) {
            checkDefinition(operation, check);
        } else if (operation.is(Operator.AND) && !MaskUses.clearsLowestBit(flow, operation)) {
            for (Expr mask : operation.children()) {
                if (flow.constant(operation.other(mask)).isEmpty()) {
                    BadMask.of(flow, operation, mask).ifPresent(bad -> report(operation, mask, bad, check));
                }
            }
        }
    }

    private static void checkDefinition(Expr.Binary subtraction, Check check) {
        Flow flow = check.flow();
        if (Forms.sizeOfMask(flow, subtraction).isEmpty()
                || flow.constant(subtraction).isPresent()
                || !mayBeMask(flow, subtraction)) {
            return;
        }
        SizeMask mask = SizeMask.of(flow, subtraction).orElseThrow();
        Expr supplied = mask.uncheckedParameter().or(mask::uncheckedList).orElse(null);
        if (supplied == null || mask.badOrigin().isPresent()) {
            return;
        }
        mask.indexing()
                .ifPresent(and -> check.warning(
                                subtraction,
                                quote(subtraction) + " is a mask only if " + quote(mask.size())
                                        + " is a power of two, and nothing checks that")
                        .witness(unevenSlot(flow, and, subtraction))
                        .because("the caller chooses the size", supplied)
                        .because("it serves as a mask", and)
                        .because("reject other sizes, round up, or use `Math.floorMod`"));
    }

    private static Optional<Witness> unevenSlot(Flow flow, Expr.Binary and, Expr subtraction) {
        return and.children().stream()
                .filter(operand -> flow.trail(operand).stream().anyMatch(subtraction::is))
                .findFirst()
                .flatMap(mask ->
                        Witnesses.of(flow, and, sample -> remainder(sample, and.other(mask), sample.of(mask) + 1)));
    }

    /** Whether it is a mask in its own routine, or is stored in a field. */
    private static boolean mayBeMask(Flow flow, Expr subtraction) {
        return MaskUses.after(flow, subtraction, Reach.ROUTINE).findAny().isPresent()
                || (subtraction.withCasts().parent() instanceof Expr.Assign store
                        && store.target() instanceof Expr.FieldAccess);
    }

    private static void report(Expr.Binary and, Expr mask, BadMask bad, Check check) {
        if (bad instanceof BadMask.OfOddSize odd) {
            reportOddSize(and, mask, odd, check);
        } else if (bad instanceof BadMask.WholeSize whole) {
            reportWholeSize(and, mask, whole, check);
        } else if (bad instanceof BadMask.NotOfSize rounding) {
            reportNotOfSize(and, mask, rounding.size(), check);
        } else {
            Expr masked = and.other(mask);
            long block = Long.lowestOneBit(check.flow().constant(mask).orElseThrow());
            check.warning(
                            and,
                            quote(mask) + " has a gap in its high bits, so `&` does not round down to a multiple of "
                                    + block)
                    .witness(Witnesses.ofBits(
                            check.flow(), and, sample -> sample.of(masked) - remainder(sample, masked, block)))
                    .because("a mask that rounds down is ones followed by zeros, such as `-" + block + "`");
        }
    }

    private static void reportNotOfSize(Expr.Binary and, Expr mask, Expr size, Check check) {
        Optional<Witness> witness = Witnesses.ofBits(check.flow(), and, sample -> {
            long block = ~sample.of(mask);
            sample.require(Long.bitCount(block) == 1 && block > 1);
            return sample.of(and.other(mask)) - remainder(sample, and.other(mask), block);
        });
        Draft draft = check.warning(
                        and, quote(mask) + " clears one bit, so `&` does not round to a multiple of " + quote(size))
                .witness(witness);
        if (mask.contains(size)) {
            draft.repair(rewrite -> rewrite.replace(size, Code.of(size).with(Operator.SUBTRACT, Code.atom("1"))));
        }
    }

    private static void reportOddSize(Expr.Binary and, Expr mask, BadMask.OfOddSize odd, Check check) {
        Expr masked = and.other(mask);
        Optional<Witness> witness = Witnesses.of(check.flow(), and, sample -> {
            long size = (odd.roundsDown() ? ~sample.of(mask) : sample.of(mask)) + 1;
            sample.require(odd.size().orElse(size) == size);
            long rest = remainder(sample, masked, size);
            return odd.roundsDown() ? sample.of(masked) - rest : rest;
        });
        String effect = odd.roundsDown() ? "round down to a multiple of it" : "wrap at it";
        check.fault(
                        and,
                        "the size behind " + quote(mask) + " is not a power of two, so `&` does not " + effect,
                        odd.proven(),
                        witness)
                .because(
                        odd.size().isPresent() ? "the size is " + odd.size().getAsLong() : "the size need not be one",
                        odd.origin())
                .because("make the size a power of two, or use `Math.floorMod`")
                .explains(and);
    }

    private static void reportWholeSize(Expr.Binary and, Expr mask, BadMask.WholeSize whole, Check check) {
        Optional<Witness> witness = Witnesses.of(check.flow(), and, sample -> {
            sample.require(sample.of(mask) > 1);
            return remainder(sample, and.other(mask), sample.of(mask));
        });
        Draft draft = check.fault(
                        and, quote(mask) + " is the size itself, not the size minus one", whole.proven(), witness)
                .because(
                        switch (whole.use()) {
                            case INDEX ->
                                "it is the length of " + quote(whole.subject())
                                        + ", so the index can be one past the end";
                            case WRAP -> quote(whole.subject()) + " loses every lower bit, so the counter never moves";
                            case PACE ->
                                "the test holds in half of all steps of " + quote(whole.subject())
                                        + ", not once in a period";
                        })
                .explains(and);
        Value size = check.flow().value(mask);
        if (size.isPowerOfTwo()) {
            draft.repair(rewrite -> MaskEdits.replaceOperand(rewrite, mask, MaskEdits.maskOf(mask, size)));
        }
    }

    private static long remainder(Sample sample, Expr masked, long size) {
        sample.require(sample.of(masked) >= 0 && size > 0);
        return sample.of(masked) % size;
    }
}
