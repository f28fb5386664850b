package dev.bitlint.rules.range;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.node;
import static dev.bitlint.analysis.pattern.Patterns.ordering;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.subtract;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.analysis.shifts.Reached;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.knowledge.Role;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.Optional;
import java.util.stream.Stream;

/** Evidence that a constant is shifted by just its width, to make a mask or a single bit. */
final class FullWidths {
    private static final Pattern LOW_MASK = plus(it().where(shiftLeft(constant(1), any())::matches), -1)
            .or(complement(it().where(shiftLeft(constant(-1), any())::matches)));

    private FullWidths() {}

    static Optional<Reached> of(Flow flow, Term shift) {
        int width = shift.type().width();
        if (shift.left().constant().isEmpty() || !shift.right().localValue().contains(width)) {
            return Optional.empty();
        }
        boolean isLowMask = shift.is(Operator.SHIFT_LEFT) && LOW_MASK.isAround(shift);
        boolean isMask = isLowMask || shift.left().isConstant(-1);
        return (isLowMask ? storedWidth(shift).or(() -> testedWidth(shift)) : zerosOfZero(shift))
                .or(() -> isMask ? parsedPrefix(shift) : Optional.empty())
                .map(cause -> new Reached(width, width, Reached.Kind.ALLOWED, cause.expression()))
                .or(() -> isMask ? Reached.byOtherFiles(flow, shift.right(), width) : Optional.empty());
    }

    /** The length of a prefix that comes from outside with no check at all, and may be 0. */
    private static Optional<Term> parsedPrefix(Term shift) {
        return subtract(constant(shift.type().width()), any("count"))
                .match(shift.right())
                .map(found -> found.get("count"))
                .filter(count -> shift.guardsOn(count).isEmpty()
                        && !isCompared(count, shift)
                        && count.value().contains(0))
                .flatMap(count -> count.sources(Reach.PROGRAM).stream()
                        .flatMap(source -> Stream.concat(Stream.of(source), source.arguments().stream()))
                        .filter(source -> source.contract().has(Tag.PARSED)
                                && source.guards().isEmpty())
                        .map(Term::unwidened)
                        .findFirst());
    }

    /** A getter that may be overridden is tested in one call and used in another, which no guard shows. */
    private static boolean isCompared(Term count, Term shift) {
        Pattern alike = any().where(count::isAlike);
        return equality(alike, any())
                .or(ordering(alike, any()))
                .firstOf(shift.neighbours())
                .isPresent();
    }

    /** The number of bits is the whole width on some path. */
    private static Optional<Term> storedWidth(Term shift) {
        Term distance = shift.right();
        int width = shift.type().width();
        return distance.sources(Reach.PROGRAM).stream()
                .filter(source -> source.isConstant(width))
                .filter(source ->
                        distance.value().max() == width && distance.value().min() > 0)
                .findFirst();
    }

    /** Another mask of the same field is made only after a test for the whole width. */
    private static Optional<Term> testedWidth(Term shift) {
        Term distance = shift.right();
        if (!(distance.variable().orElse(null) instanceof Field field && field.has(Trait.FINAL))
                || !distance.guards().isEmpty()) {
            return Optional.empty();
        }
        return shiftLeft(constant("one"), it())
                .among(distance.usesInFile())
                .flatMap(other -> other.get(Patterns.IT).guards().stream())
                .filter(guard -> guard.kind() == Guard.Kind.BRANCH)
                .map(Guard::test)
                .filter(equality(any(), constant(shift.type().width()))::matches)
                .findFirst();
    }

    /** A method that returns {@code 1 << numberOfTrailingZeros(x)}, or the like for the top bit, with no look at {@code x}. */
    private static Optional<Term> zerosOfZero(Term shift) {
        Pattern count = node(Expr.Call.class, call -> Role.ZEROS.isMentionedBy(call.name()), any("word"));
        return count.match(shift.right())
                .map(match -> match.get("word"))
                .filter(word -> word.type().width() == shift.type().width()
                        && Long.bitCount(shift.left().constant().orElseThrow()
                                        & Value.allBits(shift.type().width()))
                                == 1
                        && word.as(Expr.LocalAccess.class)
                                .filter(read ->
                                        read.isParameter() && read.local().isNeverAssigned())
                                .isPresent()
                        && word.guards().isEmpty()
                        && shift.guardsOn(word).isEmpty()
                        && shift.uses(Reach.ROUTINE).stream().allMatch(use -> use.user() instanceof Stmt.Return))
                .map(word -> shift.right().unwidened());
    }
}
