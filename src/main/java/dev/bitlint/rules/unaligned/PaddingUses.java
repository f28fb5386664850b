package dev.bitlint.rules.unaligned;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.loops.Atom;
import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.analysis.loops.Loops;
import dev.bitlint.analysis.memory.Sweep;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Tag;
import java.util.List;
import java.util.Optional;

/** The uses of a distance that show that it is meant to reach the next boundary. */
final class PaddingUses {
    private final Flow flow;
    private final Loops loops;
    private final Term distance;
    private final Term position;

    PaddingUses(Padding padding) {
        flow = padding.flow();
        loops = padding.loops();
        distance = padding.distance();
        position = padding.position();
    }

    /** An addition to the position, a skip, or a run of padding. */
    Optional<Node> reachingTheNext(Use use, Term user) {
        if (use.is(Operator.ADD)) {
            return addition(use.operand(), user);
        } else if (use.user() instanceof Expr.Call call && JdkMethods.isMathMin(call)) {
            return user.copies(Reach.ROUTINE).stream()
                    .flatMap(copy -> countedOff(copy, user).stream())
                    .findFirst();
        } else if (use.user() instanceof Expr.Call call) {
            return Optional.<Node>of(call)
                    .filter(skip -> user.contract().has(Tag.SKIP) && follows(user) && !isDivided());
        } else if (use.user() instanceof Expr.NewArray zeros && zeros.type().isArrayOf(Type.Kind.BYTE)) {
            List<Use> writes = user.uses(Reach.ROUTINE);
            return writes.stream()
                    .map(Use::user)
                    .filter(write -> writes.size() == 1
                            && write instanceof Expr.Call call
                            && follows(user.part(call))
                            && !isDivided())
                    .findFirst();
        }
        return Optional.empty();
    }

    /** A sum of the position, perhaps from some base, and the distance. */
    private Optional<Node> addition(Term copy, Term sum) {
        List<Use> uses = sum.uses(Reach.ROUTINE);
        Linear rest = loops.formOf(sum).minus(loops.formOf(copy));
        boolean isWithPosition = isAtPosition(rest)
                || (position.contract().has(Tag.POSITION)
                        && sum.operands().stream().anyMatch(position::isAlike));
        boolean isPart = uses.stream()
                .anyMatch(use -> use.user() instanceof Expr.ArrayAccess element
                        ? !element.type().is(Type.Kind.BYTE)
                        : use.user() instanceof Expr.Binary above
                                && (above.operator().isBitwise()
                                        || above.operator().isShift()
                                        || above.is(Operator.REMAINDER))
                                && uses.size() == 1);
        // Half way is as far from the next boundary as from the last, so a guard may make it right.
        if (isWithPosition) {
            return Optional.<Node>of(sum.expression())
                    .filter(found -> !isPart && !copy.localValue().isConstant());
        }
        return uses.size() == 1
                        && uses.get(0).is(Operator.ADD)
                        && uses.get(0).user().contains(sum.expression())
                ? addition(copy, uses.get(0).operation().orElseThrow())
                : Optional.empty();
    }

    /** Whether a form is the position itself, perhaps from some base, and not rounded down first. */
    private boolean isAtPosition(Linear form) {
        Linear own = loops.formOf(position);
        Linear base = form.minus(own);
        return form.includes(own)
                && base.find(Atom.Kind.QUOTIENT).isEmpty()
                && base.find(Atom.Kind.ROUND).isEmpty();
    }

    /** Whether the position is where a call's target stands, or as many bytes as it has just been asked for. */
    private boolean follows(Term call) {
        Linear own = loops.formOf(position);
        Optional<Term> stream = call.target();
        return stream.isPresent()
                && (position.contract().has(Tag.POSITION)
                        || call.expression().routine().body().all(Expr.Call.class).stream()
                                .filter(earlier -> earlier.isBefore(call.expression()))
                                .map(call::part)
                                .filter(earlier -> earlier.target()
                                        .filter(stream.get()::isAlike)
                                        .isPresent())
                                .flatMap(earlier -> earlier.operands().stream())
                                .anyMatch(argument -> own.equals(
                                        argument.type().is(Type.Kind.ARRAY)
                                                ? loops.lengthOf(argument)
                                                : loops.formOf(argument))));
    }

    /** A loop of so many rounds that goes on from the position a byte at a time, or writes nothing but padding. */
    Optional<Node> countedOff(Term copy, Term count) {
        return loops.around(copy.expression())
                .filter(loop ->
                        loop.tripCount().filter(loops.formOf(count)::equals).isPresent())
                .flatMap(loop -> Sweep.of(flow, loops, loop.statement()))
                .filter(sweep -> (sweep.walks().stream()
                                        .anyMatch(walk ->
                                                walk.width() == 1 && walk.stride() == 1 && isAtPosition(walk.start()))
                                && !isRoundedDown())
                        || (onlyPads(sweep.statement()) && !isDivided()))
                .map(Sweep::statement);
    }

    /** Whether the routine takes the distance off the position, which is how a tail's start is found. */
    boolean isRoundedDown() {
        return distance.uses(Reach.ROUTINE).stream()
                .anyMatch(use -> use.is(Operator.SUBTRACT)
                        && use.other().filter(position::isAlike).isPresent());
    }

    /** Zero bytes, or the filler of Base64. */
    private boolean onlyPads(Stmt loop) {
        List<Stmt.Evaluate> work = Nesting.bodyOf(loop).all(Stmt.Evaluate.class).stream()
                .filter(step ->
                        !(step.expression() instanceof Expr.Assign store && store.target() instanceof Expr.LocalAccess))
                .toList();
        return work.size() == 1
                && work.get(0).expression() instanceof Expr.Call call
                && call.arguments().size() == 1
                && (flow.term(call.argument(0)).isConstant(0)
                        || flow.term(call.argument(0)).isConstant('='));
    }

    /** Whether the routine also takes the position's whole words, or counts it down. Then the remainder is a tail. */
    private boolean isDivided() {
        return distance.neighbours().stream()
                .filter(other -> other.expression() instanceof Expr.Binary operation
                        && (operation.is(Operator.DIVIDE)
                                || operation.is(Operator.SUBTRACT)
                                || operation.operator().isRightShift()
                                || (operation.is(Operator.AND)
                                        && other.right().constant().orElse(0) < 0)))
                .anyMatch(other -> other.left().isAlike(position));
    }
}
