package dev.bitlint.rules;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.call;
import static dev.bitlint.api.Subscription.loop;
import static dev.bitlint.api.Subscription.operator;

import dev.bitlint.analysis.Flow;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.memory.Accesses;
import dev.bitlint.flow.memory.AccessorNames;
import dev.bitlint.flow.memory.FaultyRounding;
import dev.bitlint.flow.memory.Lane;
import dev.bitlint.flow.memory.Overshoot;
import dev.bitlint.flow.memory.Paddings;
import dev.bitlint.flow.memory.Sweep;
import dev.bitlint.flow.memory.WordLoop;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import java.util.List;
import java.util.Optional;

/** Bytes that are taken as words where no word begins, or in steps that are not a word's. */
final class UnalignedAccess implements Rule {
    @Override
    public String id() {
        return "unaligned-access";
    }

    @Override
    public List<Subscription> subscriptions() {
        Subscription accessor = anyCall().named(Accesses::isAccessorName);
        Subscription viewed = call("get", "set", "getAtIndex", "setAtIndex").withArguments(2, 3);
        Subscription atomic =
                anyCall().named(AccessorNames.ATOMIC_MODES::contains).withArguments(2, 4);
        Subscription helper = anyCall().withArguments(2, 3).from(Type.Kind.ARRAY);
        return List.of(
                operator(Operator.AND, Operator.REMAINDER),
                call("floorMod", "alignmentOffset"),
                accessor.withArguments(1, 4),
                viewed,
                atomic,
                call("toArray", "elements", "spliterator", "copy").declaredBy("java.lang.foreign.MemorySegment"),
                loop().containing(accessor, viewed, atomic, helper));
    }

    @Override
    public void check(Node node, Check check) {
        Flow flow = check.flow();
        if (node instanceof Expr.Binary || node instanceof Expr.Call) {
            Overshoot.of(flow, (Expr) node).ifPresent(overshoot -> checkPadding(overshoot, check));
        }
        if (node instanceof Expr.Call call) {
            Misalignments.check(call, check);
        } else if (node.isLoop()) {
            Sweep.of(flow, node).ifPresent(sweep -> checkLoop(Lane.of(sweep), check));
        }
    }

    private static void checkLoop(List<Lane> lanes, Check check) {
        Flow flow = check.flow();
        for (Lane lane : lanes) {
            Optional<FaultyRounding> rounding = FaultyRounding.faultyIn(flow, lane);
            if (rounding.isPresent()) {
                report(rounding.get(), lane, check);
                return;
            }
        }
        WordLoop.faultOf(flow, lanes).ifPresent(fault -> report(fault, check));
    }

    private static void checkPadding(Overshoot overshoot, Check check) {
        Flow flow = check.flow();
        Node use = Paddings.misuseOf(flow, overshoot).orElse(null);
        if (use == null) {
            return;
        }
        Expr operation = overshoot.operation();
        Optional<Witness> witness = Witnesses.of(flow, operation, sample -> {
            long boundary = sample.of(overshoot.modulus()) + (overshoot.isMask() ? 1 : 0);
            long position = sample.of(overshoot.position());
            sample.require(position >= 0 && Long.bitCount(boundary) == 1);
            return -position & (boundary - 1);
        });
        if (witness.isEmpty() && !overshoot.isOfBuffer()) {
            return;
        }
        Draft draft = check.warning(
                        operation,
                        quote(operation)
                                + " is the distance from the last boundary, but is used as the distance to the next")
                .because("it is meant to reach the next one", use)
                .witness(witness);
        Code negated = Code.of(overshoot.position()).prefixed("-");
        if (overshoot.isMask()) {
            draft.repair(rewrite -> rewrite.replace(overshoot.position().written(), negated));
        } else if (!overshoot.isOfBuffer() && check.hasJava8()) {
            draft.repair(rewrite ->
                    rewrite.replace(operation, Code.call("Math.floorMod", negated, Code.of(overshoot.modulus()))));
        }
    }

    private static void report(FaultyRounding rounding, Lane lane, Check check) {
        Expr.Binary masked = rounding.masked();
        Optional<Witness> witness = Witnesses.ofBits(check.flow(), masked, sample -> {
            long length = sample.of(rounding.length());
            sample.require(length == rounding.lostBit() || (length >= 0 && rounding.lostBit() < lane.stride()));
            return length & -lane.stride();
        });
        check.warning(masked, quote(masked) + " does not round down to a whole number of words: its mask has a hole")
                .because(
                        "it decides which bytes are taken as words",
                        lane.first().access().node())
                .witness(witness);
    }

    private static void report(WordLoop.Fault fault, Check check) {
        Lane lane = fault.lane();
        String takes = (lane.writes() ? "writes " : "reads ");
        String moves = " but moves on by " + lane.stride();
        String message = switch (fault.flaw()) {
            case OVERLAPS ->
                "each round " + takes + fault.bytes() + " bytes" + moves + ", so it "
                        + (lane.writes() ? "overwrites part of its own output" : "takes bytes twice");
            case SKIPS -> "each round " + takes + fault.bytes() + " bytes" + moves + ", so it drops the others";
            case OVERRUNS ->
                "each round " + takes + lane.span() + " bytes, but the loop goes on with only " + fault.bytes()
                        + " left";
            case MISCOUNTS ->
                "the loop makes one round for every " + fault.bytes() + " bytes" + moves + ", so it "
                        + (lane.stride() < fault.bytes() ? "stops short of the end" : "runs past the end");
            case DROPS_TAIL ->
                "the loop " + takes + "whole words only, and nothing sees to the last bytes, of which there can be "
                        + fault.bytes();
            case MISPLACES_TAIL -> "this loop is for the bytes after the last word, but does not cover them";
        };
        check.warning(fault.start(), message)
                .through(fault.loop())
                .because(
                        "a word is " + lane.width() + " bytes wide",
                        lane.first().access().node());
    }
}
