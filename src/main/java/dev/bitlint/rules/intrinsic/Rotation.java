package dev.bitlint.rules.intrinsic;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.binary;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.negation;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.analysis.pattern.Patterns.xor;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.api.edit.Code;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Two shifts of one word that together are proven to move every bit round by a variable distance. One by a constant
 * is an idiom that readers and the JIT both know.
 *
 * @param distance that of the shift which names the amount, the other being what is left of the width
 */
record Rotation(Expr.Binary join, Term whole, Term word, Term distance, boolean isLeft) {
    private static final Pattern WORD = any("word");

    private static Pattern joined(Pattern left, Pattern right) {
        return or(left, right).or(xor(left, right)).or(add(left, right));
    }

    /** In running order, and none within another. */
    static List<Rotation> allIn(Flow flow, Routine routine) {
        List<Rotation> found = new ArrayList<>();
        for (Expr.Binary join : routine.body().all(Expr.Binary.class)) {
            if (mayJoinShifts(join)
                    && (found.isEmpty() || !found.get(found.size() - 1).join.contains(join))) {
                Term whole = flow.term(join);
                byVariable(join, whole, true)
                        .or(() -> byVariable(join, whole, false))
                        .filter(rotation -> rotation.word.unwidened().type().bits()
                                == join.type().width())
                        .ifPresent(found::add);
            }
        }
        return found;
    }

    /** Looking into a call builds its method, which takes a shift beside it to be worth while. */
    private static boolean mayJoinShifts(Expr.Binary join) {
        return (join.is(Operator.OR) || join.is(Operator.XOR) || join.is(Operator.ADD))
                && join.type().isIntegral()
                && (join.all(Expr.Binary.class).stream()
                                .anyMatch(part -> part.operator().isShift())
                        || (join.left() instanceof Expr.LocalAccess && join.right() instanceof Expr.LocalAccess));
    }

    private static Optional<Rotation> byVariable(Expr.Binary join, Term whole, boolean isLeft) {
        int width = join.type().width();
        Pattern by = varying("by");
        Pattern amount = and(by, constant(width - 1)).or(by);
        Pattern negated =
                subtract(constant("width", bits -> bits % width == 0), amount).or(negation(amount));
        Pattern rest = negated.or(and(negated, constant(width - 1)));
        Pattern named = amount.as("distance");
        return joined(
                        shiftLeft(WORD, isLeft ? named : rest),
                        binary(Operator.SHIFT_RIGHT_UNSIGNED, WORD, isLeft ? rest : named))
                .match(whole)
                // By nothing at all, both shifts give the whole word, which only | can join with itself.
                .filter(match -> join.is(Operator.OR)
                        || Value.range(Long.SIZE, 1, width - 1)
                                .includes(match.get("distance").value().resize(Long.SIZE)))
                .map(match -> new Rotation(join, whole, match.get("word"), match.get("distance"), isLeft));
    }

    /** Whether its method takes just the word and the distance. Elsewhere it is a step of a cipher, a hash or a generator. */
    boolean isOfParameters() {
        List<Local> parameters = join.routine().parameters();
        Term amount = and(varying("by"), constant("mask"))
                .match(distance)
                .map(match -> match.get("by"))
                .orElse(distance);
        return Stream.of(word, amount)
                .allMatch(operand ->
                        operand.variable().filter(parameters::contains).isPresent());
    }

    boolean isReturned() {
        return whole.uses(Reach.ROUTINE).stream().allMatch(use -> use.user() instanceof Stmt.Return);
    }

    String method() {
        return Code.owner(join.type().width()) + (isLeft ? "rotateLeft" : "rotateRight");
    }

    /** Empty unless the join itself holds both shifts and no store, so that its operands can be quoted. */
    Optional<Code> call() {
        Code by = Code.of(distance.expression());
        return Optional.of(Code.call(
                        method(),
                        Code.of(word.expression()),
                        distance.type().is(Type.Kind.LONG) ? by.castTo("int") : by))
                .filter(any -> join.left() instanceof Expr.Binary
                        && join.right() instanceof Expr.Binary
                        && join.contains(word.expression())
                        && join.contains(distance.expression())
                        && join.all(Expr.Assign.class).isEmpty());
    }
}
