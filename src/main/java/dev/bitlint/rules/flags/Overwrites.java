package dev.bitlint.rules.flags;

import static dev.bitlint.analysis.pattern.Patterns.scaledDown;
import static dev.bitlint.analysis.pattern.Patterns.uncast;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Variable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The part of {@link FlagMisuse} that finds {@code word = bits << n}, where {@code |=} would keep the earlier bits. */
final class Overwrites {
    private static final Pattern WORD = uncast(scaledDown(varying("position"), "bits"));

    private Overwrites() {}

    static void check(Term shift, Check check) {
        for (Term target : shift.targets()) {
            if (target.expression().parent() instanceof Expr.Assign store
                    && store.parent() instanceof Stmt.Evaluate
                    && store.routine().equals(shift.expression().routine())
                    && target.part(store.value()).uncast().equals(shift)) {
                if (store.target() instanceof Expr.ArrayAccess && fillsBitmap(shift, target)) {
                    report(store, "the other bits of that element", check);
                } else if (store.target() instanceof Expr.LocalAccess access) {
                    if (onlyLastRoundCounts(shift, access.local(), store)) {
                        report(store, "the bits of the earlier rounds", check);
                    } else {
                        unreadFieldBefore(shift, access.local(), store)
                                .ifPresent(lost -> report(store, "what " + quote(lost) + " has stored", check));
                    }
                }
            }
        }
    }

    /** {@code words[i >>> 6] = 1L << i} in a loop that does nothing else with that array. */
    private static boolean fillsBitmap(Term shift, Term element) {
        Stmt loop = Nesting.loopAround(element.expression()).orElse(null);
        Term array = element.left();
        return loop != null
                && shift.left().isConstant(1)
                && WORD.when(found -> found.number("bits") >= 3 && shift.right().involves(found.get("position")))
                        .matches(element.right())
                && changesIn(loop, shift.right())
                && !changesIn(loop, array)
                && loop.all(Expr.class).stream()
                        .filter(other -> other.type().equals(array.type())
                                && !element.expression().contains(other))
                        .noneMatch(other -> array.part(other).isAlike(array));
    }

    private static boolean changesIn(Stmt loop, Term value) {
        Set<Variable> changed = Assignments.changedBy(loop);
        return value.parts().stream()
                .flatMap(part -> part.trail(Reach.ROUTINE).stream())
                .flatMap(part -> Variable.namedBy(part.expression()).stream())
                .anyMatch(changed::contains);
    }

    /** The local starts as 0 and the bits move with each round, but only the code after the loop reads it. */
    private static boolean onlyLastRoundCounts(Term shift, Local local, Expr.Assign store) {
        Stmt loop = Nesting.loopAround(store).orElse(null);
        Node declaration = local.declaration();
        Expr start = local.initializer();
        if (loop == null || declaration == null || start == null || loop.contains(declaration)) {
            return false;
        }
        return shift.part(start).isConstant(0)
                && !mayLeaveAfter(store, loop)
                && !shift.uses(Reach.ROUTINE).isEmpty()
                && local.accesses().stream().noneMatch(read -> loop.contains(read) && Assignments.isRead(read))
                && changesIn(loop, shift.right())
                && (shift.left().constant().isEmpty()
                        || shift.uses(Reach.ROUTINE).stream().anyMatch(Overwrites::testsOneOfMany));
    }

    /** The last power of two that fits is a size, and only a set is asked for a bit that moves. */
    private static boolean testsOneOfMany(Use use) {
        return use.is(Operator.AND) && use.other().orElseThrow().uncast().is(Operator.SHIFT_LEFT);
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

    /** The store just before in the same block, if nothing reads it, and it fits beside these bits or is in a run of joins. */
    private static Optional<Node> unreadFieldBefore(Term shift, Local local, Expr.Assign store) {
        int at = Assignments.firstFrom(local.assignments(), store.site().index());
        Node earlier = at > 0 ? local.assignments().get(at - 1) : local.declaration();
        Expr value = earlier instanceof Expr.Assign assign ? assign.value() : local.initializer();
        if (earlier == null
                || value == null
                || !(Nesting.apartFrom(earlier, store).parent() instanceof Stmt.Block block)
                || !block.is(Objects.requireNonNull(store.parent()).parent())) {
            return Optional.empty();
        }
        Term lost = shift.part(value);
        if (lost.constant().isPresent() || shift.left().constant().isPresent()) {
            return Optional.empty();
        }
        List<Term> reads = lost.destinations(Reach.ROUTINE).copies();
        boolean fits = (lost.localValue().possibleOnes() & shift.localValue().possibleOnes()) == 0;
        boolean isInRun = addsField(lost, local)
                || shift.uses(Reach.ROUTINE).stream()
                        .flatMap(use -> use.operation().stream())
                        .anyMatch(next -> addsField(next, local));
        boolean isLost = reads.isEmpty()
                ? fits || isInRun
                : fits && isInRun && reads.stream().allMatch(Overwrites::isReturned);
        return isLost ? Optional.of(earlier) : Optional.empty();
    }

    /** {@code local |= bits << n}. */
    private static boolean addsField(Term join, Local local) {
        return join.is(Operator.OR)
                && join.expression() instanceof Expr.Binary binary
                && binary.isCompound()
                && Variable.namedBy(binary.left()).equals(Optional.of(local))
                && join.right().uncast().is(Operator.SHIFT_LEFT);
    }

    /** An unrolled varint returns early, or else joins the next piece. */
    private static boolean isReturned(Term read) {
        return read.expression().enclosing(Stmt.Return.class).isPresent();
    }

    private static void report(Expr.Assign store, String loss, Check check) {
        check.warning(store, quote(store) + " throws away " + loss + ", which `|=` would keep")
                .repair(rewrite -> rewrite.replace(
                        store.target().site().outerEnd(), store.value().site().outerStart(), " |= "));
    }
}
