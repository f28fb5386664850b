package dev.bitlint.rules.flags;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.ordering;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.uncast;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The part of {@link FlagMisuse} that finds {@code word = bits << n}, where {@code |=} would keep the earlier bits. */
final class Overwrites {
    private Overwrites() {}

    static void check(Term shift, Check check) {
        for (Term target : shift.targets()) {
            if (target.expression().parent() instanceof Expr.Assign store
                    && store.parent() instanceof Stmt.Evaluate
                    && store.routine()
                            .unit()
                            .equals(shift.expression().routine().unit())
                    && target.part(store.value()).uncast().equals(shift)) {
                lossOf(shift, target, store, check).ifPresent(loss -> report(store, loss, check));
            }
        }
    }

    private static Optional<String> lossOf(Term shift, Term target, Expr.Assign store, Check check) {
        Stmt loop = Nesting.loopAround(store).orElse(null);
        if (store.target() instanceof Expr.ArrayAccess element) {
            return Accumulators.isPacked(shift, target.part(element.index()), target.part(element.array()), loop)
                    ? Optional.of("the other bits of that element")
                    : Optional.empty();
        }
        if (Accumulators.isBitBuffer(shift, target, store)) {
            return Optional.of("the bits that are still waiting below it");
        } else if (Accumulators.addsToSet(shift, target, check)) {
            return Optional.of("the other bits of that set");
        }
        if (!(store.target() instanceof Expr.LocalAccess access)) {
            return Optional.empty();
        } else if (loop != null && onlyLastRoundCounts(shift, access.local(), store, loop)) {
            return Optional.of("the bits of the earlier rounds");
        }
        return unreadStoreBefore(shift, target, access.local(), store)
                .map(lost -> "what " + quote(lost) + " has stored");
    }

    /** The local starts as 0 or as a first piece, and the bits move with each round, but the loop reads it only to empty it. */
    private static boolean onlyLastRoundCounts(Term shift, Local local, Expr.Assign store, Stmt loop) {
        Node declaration = local.declaration();
        if (declaration == null
                || loop.contains(declaration)
                || shift.right().constant().isPresent()
                || mayLeaveAfter(store, loop)
                || isSize(shift, loop)) {
            return false;
        }
        List<Term> reads = shift.copies(Reach.ROUTINE).stream()
                .filter(copy -> copy.expression() instanceof Expr.LocalAccess read
                        && read.local().equals(local))
                .toList();
        return !reads.isEmpty()
                && local.accesses().stream()
                        .noneMatch(read -> loop.contains(read)
                                && Assignments.isRead(read)
                                && !isFlush(read, store, shift)
                                && !(isInExit(read)
                                        && shift.right().localValue().trailingZeros() >= 3))
                && Stream.concat(
                                Stream.ofNullable(local.initializer()),
                                local.assignments().stream().map(Expr.Assign::value))
                        .anyMatch(start ->
                                start.routine().equals(shift.expression().routine())
                                        && (shift.part(start).isConstant(0)
                                                || (!loop.contains(start)
                                                        && shift.part(start).is(Operator.AND))))
                && Accumulators.changesIn(loop, shift.right());
    }

    /** A power of two that the loop measures other numbers against is a size, of which the last that fits is wanted. */
    private static boolean isSize(Term shift, Stmt loop) {
        return shift.left().isConstant(1)
                && loop.all(Expr.Binary.class).stream()
                        .map(shift::part)
                        .anyMatch(ordering(any().where(shift::isAlike), any())::matches);
    }

    /** Whether a read stands in a branch of its own, which goes on to set the local back to 0. */
    private static boolean isFlush(Expr.LocalAccess read, Expr.Assign store, Term shift) {
        Node branch = read.enclosing(Stmt.Block.class).orElseThrow();
        return !branch.contains(store)
                && Assignments.to(read).isEmpty()
                && read.routine().equals(shift.expression().routine())
                && read.local().assignments().stream()
                        .anyMatch(reset -> branch.contains(reset)
                                && read.isBefore(reset)
                                && shift.part(reset.value()).isConstant(0));
    }

    /** A search stores what it has found and leaves. */
    private static boolean mayLeaveAfter(Expr.Assign store, Stmt loop) {
        Node block = store.enclosing(Stmt.Block.class).orElseThrow();
        return loop.contains(block)
                && !block.is(Nesting.bodyOf(loop))
                && block.subtree().stream()
                        .anyMatch(node ->
                                store.isBefore(node) && (node instanceof Stmt.Break || node instanceof Stmt.Return));
    }

    /** The store just before in the same block, if it computes bits that get no further. */
    private static Optional<Node> unreadStoreBefore(Term shift, Term target, Local local, Expr.Assign store) {
        int at = Assignments.firstFrom(local.assignments(), store.site().index());
        Node earlier = at > 0 ? local.assignments().get(at - 1) : local.declaration();
        Expr value = earlier instanceof Expr.Assign assign ? assign.value() : local.initializer();
        if (earlier == null
                || value == null
                || !(Nesting.apartFrom(earlier, store).parent() instanceof Stmt.Block block)
                || !block.is(Objects.requireNonNull(store.parent()).parent())) {
            return Optional.empty();
        }
        Term lost = target.part(value);
        return lost.constant().isEmpty()
                        && !collide(lost, shift)
                        && (isBitOperation(lost)
                                || shift.uses(Reach.ROUTINE).stream().anyMatch(use -> use.is(Operator.OR)))
                        && lost.destinations(Reach.ROUTINE).copies().stream()
                                .allMatch(read -> isInExit(read.expression()) && isLowerPiece(lost, shift))
                ? Optional.of(earlier)
                : Optional.empty();
    }

    private static boolean isBitOperation(Term value) {
        return value.uncast().expression() instanceof Expr.Binary bits
                && (bits.operator().isBitwise() || bits.operator().isShift());
    }

    /** Two masked numbers that share bits were never to be joined. */
    private static boolean collide(Term lost, Term shift) {
        return lost.uncast().is(Operator.AND)
                && !uncast(and(any(), complement(any()))).matches(lost)
                && shift.left().uncast().is(Operator.AND)
                && (lost.value().possibleOnes() & shift.value().possibleOnes()) != 0;
    }

    private static boolean isInExit(Expr read) {
        return read.enclosing(Stmt.Return.class).isPresent()
                || read.enclosing(Stmt.Throw.class).isPresent();
    }

    /** As in an unrolled varint, which returns early or else joins the next piece further up. */
    private static boolean isLowerPiece(Term join, Term shift) {
        long distance = shift.right().constant().orElse(0);
        return or(any(), shiftLeft(any(), constant("distance", lower -> lower < distance)))
                .matches(join);
    }

    private static void report(Expr.Assign store, String loss, Check check) {
        Draft draft = check.warning(store, quote(store) + " throws away " + loss + ", which `|=` would keep");
        int gap = store.target().site().outerEnd();
        String between = store.routine()
                .unit()
                .text()
                .substring(gap, store.value().site().outerStart());
        if (between.strip().equals("=")) {
            draft.repair(rewrite -> rewrite.insert(gap + between.indexOf('='), "|"));
        }
    }
}
