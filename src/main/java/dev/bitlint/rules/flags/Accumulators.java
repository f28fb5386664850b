package dev.bitlint.rules.flags;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.scaledDown;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.uncast;
import static dev.bitlint.analysis.pattern.Patterns.varying;

import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tells the words that gather bits over time, and so must not be stored over, for {@link Overwrites}. */
final class Accumulators {
    private Accumulators() {}

    /** {@code members = 1L << n}, in a field from which such bits are cleared one by one. */
    static boolean addsToSet(Term shift, Term target, Check check) {
        Routine routine = shift.expression().routine();
        if (!(target.expression() instanceof Expr.FieldAccess access)
                || !shift.left().isConstant(1)
                || shift.right().constant().isPresent()
                || routine.kind() != Routine.Kind.METHOD) {
            return false;
        }
        List<FlagUse> uses = Families.of(check.flow()).of(access.field(), routine.unit()).stream()
                .filter(use -> use.flag()
                        .position()
                        .filter(bit -> bit.term().constant().isEmpty())
                        .isPresent())
                .toList();
        return uses.stream().anyMatch(use -> use.is(FlagUse.Action.CLEAR))
                && uses.stream().noneMatch(use -> use.is(FlagUse.Action.SET) || use.is(FlagUse.Action.TOGGLE));
    }

    /** {@code buffer = b << count; count += 8;} where bits are taken off the bottom of the buffer. */
    static boolean isBitBuffer(Term shift, Term target, Expr.Assign store) {
        Term count = shift.right();
        Node block =
                store.enclosingLoop().orElse(store.enclosing(Stmt.Block.class).orElseThrow());
        Optional<Variable> buffer = Variable.namedBy(store.target());
        if (buffer.isEmpty()
                || count.variable().isEmpty()
                || shift.left().constant().isPresent()
                || shift.left().parts().stream()
                        .anyMatch(part -> part.variable().equals(buffer))) {
            return false;
        }
        Predicate<Term> grows = sum -> store.isBefore(sum.expression())
                && add(any().where(count::isAlike), any()).matches(sum)
                && Mentions.updates(sum, count);
        Predicate<Term> drains = down -> shiftRight(any(), any()).matches(down)
                && Variable.namedBy(down.left().expression().uncast()).equals(buffer)
                && Mentions.updates(down, down.left());
        return block.all(Expr.Binary.class).stream().map(shift::part).anyMatch(grows)
                && shift.uses(Reach.ROUTINE).stream()
                        .noneMatch(use -> use.is(Operator.OR)
                                && !Mentions.updates(use.operation().orElseThrow(), use.operand()))
                && target.operationsNaming(buffer.get().name()).stream().anyMatch(drains)
                && !count.value().isConstant();
    }

    /** {@code words[i >>> 6] = 1L << i}, where nothing tells that the element is fresh. */
    static boolean isPacked(Term shift, Term index, Term array, @Nullable Stmt loop) {
        Pattern word = uncast(scaledDown(varying("position"), "bits"));
        if (!shift.left().isConstant(1)
                || !word.or(add(word, any()))
                        .when(found ->
                                found.number("bits") >= 3 && shift.right().involves(found.get("position")))
                        .matches(index)) {
            return false;
        }
        Routine routine = shift.expression().routine();
        Node scope = loop == null ? routine.body() : loop;
        boolean isKept = loop != null
                || (routine.kind() == Routine.Kind.METHOD
                        && array.variable().orElse(null) instanceof Field
                        && array.guardsOn(index).stream().allMatch(guard -> guard.kind() != Guard.Kind.BRANCH)
                        && !mayHaveBeenEmptied(shift.expression()));
        return isKept
                && !changesIn(scope, array)
                && scope.all(Expr.ArrayAccess.class).stream()
                                .filter(access ->
                                        access.enclosing(Stmt.Assert.class).isEmpty()
                                                && array.part(access.array()).isAlike(array))
                                .count()
                        == 1;
    }

    /** A method of the same class, or one that takes an array, may clear the array. */
    private static boolean mayHaveBeenEmptied(Expr place) {
        return place.routine().body().all(Stmt.Evaluate.class).stream()
                .anyMatch(step -> step.expression() instanceof Expr.Call call
                        && (call.method().owner().equals(place.routine().owner())
                                || call.arguments().stream()
                                        .anyMatch(argument -> argument.type().is(Type.Kind.ARRAY)))
                        && step.isBefore(place)
                        && Objects.requireNonNull(step.parent()).contains(place));
    }

    static boolean changesIn(Node scope, Term value) {
        Set<Variable> changed = Assignments.changedBy(scope);
        return value.parts().stream()
                .flatMap(part -> part.trail(Reach.ROUTINE).stream())
                .flatMap(part -> Variable.namedBy(part.expression()).stream())
                .anyMatch(changed::contains);
    }
}
