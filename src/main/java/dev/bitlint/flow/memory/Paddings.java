package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds where the distance from the last boundary is taken for the distance to the next. */
public final class Paddings {
    private static final Pattern SKIPS =
            Pattern.compile("skip(Bytes|NBytes|Fully)?|(write|add|append)?[pP]ad(ding)?|writeZeroe?s?");
    /** What is left of a count that runs down is the distance to the next boundary. */
    private static final Pattern RUNS_DOWN = Pattern.compile("(?is).*(remain|left|avail|bit|pending).*");

    private static final Pattern ADDRESS = Pattern.compile("(?is).*addr.*");
    private static final Set<String> WRITES = Set.of("write", "writeByte", "writeBytes", "put", "append");

    private final Flow flow;
    private final Overshoot overshoot;
    private final Expr distance;
    private final Expr position;
    private final Offsets offsets;

    /** The distance and the position are the overshoot's own, or what stands for them in a caller. */
    private Paddings(Flow flow, Overshoot overshoot, Expr distance, Expr position) {
        this.flow = flow;
        this.overshoot = overshoot;
        this.distance = distance;
        this.position = position;
        this.offsets = new Offsets(flow, distance.routine());
    }

    public static Optional<Node> misuseOf(Flow flow, Overshoot overshoot) {
        return new Paddings(flow, overshoot, overshoot.operation(), overshoot.position())
                .find()
                .filter(use -> overshoot.hasBoundary(flow) && !overshoot.isMixed() && !overshoot.isNegated(flow));
    }

    private Optional<Node> find() {
        return flow.copies(distance, Reach.ROUTINE).stream()
                .flatMap(copy -> useOf(copy).stream())
                .findFirst();
    }

    private Optional<Node> useOf(Expr copy) {
        Node user = copy.parent();
        Optional<Node> use = Optional.empty();
        if (user instanceof Stmt.Return) {
            use = inCallers();
        } else if (user instanceof Expr.Binary sum && sum.is(Operator.ADD)) {
            use = addition(copy);
        } else if (user instanceof Expr.Call call) {
            use = call.name().equals("min") ? new Paddings(flow, overshoot, call, position).inLoops() : skip(call);
        } else if (user instanceof Expr.NewArray zeros && zeros.type().isArrayOf(Type.Kind.BYTE)) {
            use = zeros.parent() instanceof Expr.Call call && WRITES.contains(call.name()) && !isDivided()
                    ? Optional.of(call)
                    : Optional.empty();
        } else if (isCounting(user)) {
            return leadingLoop(copy);
        }
        // A variable that is put right on some path is no longer this distance.
        return use.filter(found -> offsets.of(copy).equals(offsets.of(distance)));
    }

    private static boolean isCounting(@Nullable Node user) {
        return user instanceof Expr.Binary binary && (binary.operator().isComparison() || binary.is(Operator.SUBTRACT));
    }

    private Optional<Node> inLoops() {
        return flow.copies(distance, Reach.ROUTINE).stream()
                .filter(copy -> isCounting(copy.parent()))
                .flatMap(copy -> leadingLoop(copy).stream())
                .findFirst();
    }

    private Optional<Node> inCallers() {
        Routine helper = distance.routine();
        if (!(distance.is(overshoot.operation())
                && position.uncast() instanceof Expr.LocalAccess parameter
                && parameter.isParameter()
                && parameter.local().isNeverAssigned()
                && overshoot.hasBoundary(flow))) {
            return Optional.empty();
        }
        return References.callsOf(helper).stream()
                .flatMap(call -> References.argumentFor(parameter.local(), call)
                        .flatMap(argument -> new Paddings(flow, overshoot, call, argument).find())
                        .stream())
                .findFirst();
    }

    private Optional<Node> addition(Expr copy) {
        Expr whole = copy;
        while (whole.parent() instanceof Expr.Binary sum
                && (sum.is(Operator.ADD)
                        || (sum.is(Operator.SUBTRACT) && sum.left().is(whole)))) {
            whole = sum;
        }
        boolean isElementNumber = whole.parent() instanceof Expr.ArrayAccess element
                && !element.type().is(Type.Kind.BYTE);
        if (isElementNumber
                || (whole.parent() instanceof Expr.Binary above
                        && !above.operator().isComparison())) {
            return Optional.empty();
        }
        Linear from = offsets.of(position);
        Linear rest = offsets.of(whole).minus(offsets.of(copy));
        // Half way is as far from the next boundary as from the last, so a guard may make it right.
        return !from.isConstant() && isAt(rest, from) && !flow.localValue(copy).isConstant()
                ? Optional.of(whole)
                : Optional.empty();
    }

    /** Whether a form is the position itself, perhaps from some base, and not rounded down first. */
    private static boolean isAt(Linear form, Linear position) {
        Linear rest = form.minus(position);
        return form.includes(position)
                && rest.find(Quantity.Kind.QUOTIENT).isEmpty()
                && rest.find(Quantity.Kind.ROUNDS_RUN).isEmpty();
    }

    private Optional<Node> skip(Expr.Call call) {
        boolean skips = call.name().equals("position")
                ? overshoot.isOfBuffer()
                        || ADDRESS.matcher(
                                        flow.localDefinition(position.uncast()).text())
                                .matches()
                : SKIPS.matcher(call.name()).matches()
                        && !RUNS_DOWN.matcher(position.text()).matches()
                        && !isDivided();
        return skips ? Optional.of(call) : Optional.empty();
    }

    /** A loop of so many rounds that goes on from the position a byte at a time, or writes nothing but padding. */
    private Optional<Node> leadingLoop(Expr copy) {
        return Nesting.loopAround(copy)
                .filter(loop -> !Nesting.bodyOf(loop).contains(copy))
                .map(loop -> Sweep.ofAny(flow, offsets, loop))
                .filter(sweep ->
                        sweep.rounds().filter(offsets.of(distance)::equals).isPresent())
                .filter(sweep -> sweep.moves().stream()
                                .anyMatch(move -> !isRoundedDown()
                                        && move.width() == 1
                                        && move.stride() == 1
                                        && isAt(move.start(), offsets.of(position)))
                        || (onlyPads(sweep.loop()) && !isDivided()))
                .map(Sweep::loop);
    }

    /** Whether the routine takes the distance off the position, which is how a tail's start is found. */
    private boolean isRoundedDown() {
        return flow.copies(distance, Reach.ROUTINE).stream()
                .anyMatch(copy -> copy.parent() instanceof Expr.Binary difference
                        && difference.is(Operator.SUBTRACT)
                        && difference.right().is(copy)
                        && flow.same(difference.left(), position));
    }

    private boolean onlyPads(Stmt loop) {
        List<Expr.Call> calls = Nesting.bodyOf(loop).all(Expr.Call.class);
        return calls.size() == 1
                && WRITES.contains(calls.get(0).name())
                && calls.get(0).arguments().size() == 1
                && (flow.isConstant(calls.get(0).argument(0), 0)
                        || calls.get(0).argument(0).text().matches("['\"]=['\"]"));
    }

    /** Whether the routine also takes the position's whole words, or counts it down. Then the remainder is a tail. */
    private boolean isDivided() {
        return position.routine().body().all(Expr.Binary.class).stream()
                .filter(other -> !other.is(distance) && flow.same(other.left(), position))
                .anyMatch(other -> other.is(Operator.DIVIDE)
                        || other.is(Operator.SUBTRACT)
                        || other.operator().isRightShift()
                        || (other.is(Operator.AND)
                                && flow.constant(other.right()).orElse(0) < 0));
    }
}
