package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Proofs about the arrays and the ranges of one loop. */
final class Bounds {
    private final Flow flow;
    private final Sweep sweep;

    Bounds(Flow flow, Sweep sweep) {
        this.flow = flow;
        this.sweep = sweep;
    }

    /** One of them is made in this routine, and is nowhere for the other to have got it from. */
    boolean areDistinct(Expr one, Expr other) {
        return !sweep.offsets().of(one).equals(sweep.offsets().of(other))
                && (isFresh(one, other) || isFresh(other, one));
    }

    private boolean isFresh(Expr array, Expr other) {
        Expr.NewArray made = allocationOf(array).orElse(null);
        if (made == null) {
            return false;
        }
        boolean isOlder = other instanceof Expr.LocalAccess access
                && access.isParameter()
                && access.local().isNeverAssigned();
        return isOlder
                || allocationOf(other).isPresent()
                || (made.parent() instanceof Stmt.Declare declare
                        && declare.local().accesses().stream().allMatch(this::makesNoAlias));
    }

    private boolean makesNoAlias(Expr.LocalAccess mention) {
        Node declaration = Objects.requireNonNull(mention.local().declaration());
        boolean comesLater = sweep.loop().isBefore(mention)
                && Nesting.loopAround(sweep.loop())
                        .filter(outer -> !outer.contains(declaration))
                        .isEmpty();
        return comesLater
                || mention.parent() instanceof Expr.ArrayAccess
                || mention.parent() instanceof Expr.ArrayLength;
    }

    private Optional<Expr.NewArray> allocationOf(Expr array) {
        return sweep.offsets()
                .of(array)
                .asQuantity()
                .map(Quantity::node)
                .filter(node -> node instanceof Expr.NewArray && isSteady(array))
                .map(Expr.NewArray.class::cast);
    }

    /** Whether the array is there, and has {@code count} elements from {@code start} on. */
    boolean holds(Expr array, Linear start, Linear count) {
        if (!isSteady(array) || !isSound(start) || !isSound(count) || !isNotNegative(start)) {
            return false;
        }
        Linear length = sweep.offsets().lengthOf(array);
        Linear room = length.minus(start).minus(count);
        // With no round to make, the loop passes over a null array and arraycopy does not.
        boolean isTouched = count.isConstant() && count.constant() > 0;
        boolean wasMeasured = length.find(Quantity.Kind.LENGTH)
                        .filter(quantity -> !isInBody(quantity.node()))
                        .isPresent()
                && (start.plus(count).includes(length)
                        || start.plus(count)
                                .find(Quantity.Kind.MINIMUM)
                                .filter(least -> least.parts().stream().anyMatch(part -> part.includes(length)))
                                .isPresent());
        if (isTouched && room.find(Quantity.Kind.LENGTH).isPresent() && start.isConstant()) {
            return flow.length(array).min() >= start.constant() + count.constant();
        }
        return (allocationOf(array).isPresent() || wasMeasured) && isSound(length) && isNotNegative(room);
    }

    /** Whether the test compares only counts and indexes, which cannot overflow if the ranges fit their arrays. */
    boolean testsOnly(List<Linear> starts, Linear count) {
        List<Linear> safe = new ArrayList<>(List.of(Linear.of(0), count));
        starts.forEach(start -> safe.addAll(List.of(start, start.plus(count))));
        return sweep.bound().stream()
                .flatMap(bound -> Stream.of(bound.test().left(), bound.test().right()))
                .map(side -> sweep.inFirstRound(sweep.offsets().of(side)))
                .allMatch(side -> safe.stream().anyMatch(form -> form.terms().equals(side.terms())));
    }

    boolean isNotNegative(Linear form) {
        Quantity least = form.find(Quantity.Kind.MINIMUM).orElse(null);
        if (isAllocated(form)) {
            return true;
        } else if (least != null) {
            Stream<Linear> cases = least.parts().stream().map(part -> form.with(least, part));
            return form.factorOf(least) > 0 ? cases.allMatch(this::isNotNegative) : cases.anyMatch(this::isNotNegative);
        }
        return form.quantities().stream().noneMatch(quantity -> isInBody(quantity.node()))
                && Ranges.of(flow, form).min() >= 0;
    }

    /** Whether it is at least the length of an array that the loop uses, which could not have been made otherwise. */
    private boolean isAllocated(Linear form) {
        return sweep.accesses().stream()
                .map(Access::storage)
                .filter(array -> array != null && allocationOf(array).isPresent())
                .map(array -> form.minus(sweep.offsets().lengthOf(Objects.requireNonNull(array))))
                .anyMatch(excess -> excess.isConstant() && excess.constant() >= 0);
    }

    private boolean isInBody(Node node) {
        return Nesting.bodyOf(sweep.loop()).contains(node);
    }

    /** Whether a form is exact, resting on none of the assumptions that {@link Offsets} makes for the sake of evidence. */
    private boolean isSound(Linear form) {
        return form.quantities().stream().allMatch(quantity -> switch (quantity.kind()) {
            case MINIMUM, LENGTH -> quantity.parts().stream().allMatch(this::isSound);
            case OTHER ->
                quantity.node() instanceof Expr code
                        && !code.type().is(Type.Kind.LONG)
                        && (isSteady(code)
                                || (code.parent() instanceof Stmt.Declare
                                        && (code instanceof Expr.Call || code instanceof Expr.NewArray)));
            default -> false;
        });
    }

    /** Whether only this routine's own statements can change it. */
    private static boolean isSteady(Expr code) {
        return code instanceof Expr.LocalAccess
                || (code instanceof Expr.FieldAccess access
                        && access.target() == null
                        && access.field().has(Trait.FINAL));
    }
}
