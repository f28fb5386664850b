package dev.bitlint.rules.signextension;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.it;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.sign.SignChecks;
import dev.bitlint.analysis.sign.UnsignedUses;
import dev.bitlint.analysis.storage.Sizes;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Routine;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A byte or a short that is read from input and gives the length of an allocation, where the code shows it to be unsigned. */
record SignedLength(Flow flow, Term widened, Term signed) {

    Optional<Term> allocation() {
        if (size() == Integer.SIZE || !signed.contract().has(Tag.DATA)) {
            return Optional.empty();
        }
        List<Use> uses = widened.uses(Reach.PROGRAM);
        return uses.stream()
                .filter(use -> use.operand().type().bits() > size() && UnsignedUses.isLength(use))
                .filter(use -> !SignChecks.isAmong(uses)
                        && (isOnlyUnmaskedInput() || isWrittenUnsigned())
                        && use.operand().value().mayBeNegative())
                .flatMap(use -> use.operation().stream())
                .findFirst();
    }

    private int size() {
        return signed.type().bits();
    }

    /** The class also cuts a length to this size, after a check that lets it use the top bit. */
    private boolean isWrittenUnsigned() {
        Routine reader = widened.expression().routine();
        return Stream.of("length", "size")
                .flatMap(measure -> reader.unit().mentioning(measure).stream())
                .flatMap(writer -> writer.body().all(Expr.Cast.class).stream())
                .filter(cut -> cut.narrows() && cut.type().equals(signed.type()) && cut.parent() instanceof Expr.Call)
                .map(cut -> flow.term(cut.operand()))
                .filter(length -> Sizes.measuredBy(length).isPresent())
                .flatMap(length -> length.guards().stream().flatMap(guard -> guard.relationOf(length).stream()))
                .map(limit -> limit.greatest().orElse(0))
                .anyMatch(most -> most >>> (size() - 1) == 1);
    }

    /** The routine reads all its other narrow fields as unsigned. */
    private boolean isOnlyUnmaskedInput() {
        List<Term> others = widened.expression().routine().body().all(Expr.Call.class).stream()
                .filter(call -> call.type().isIntegral() && call.type().bits() < Integer.SIZE)
                .map(widened::part)
                .filter(input ->
                        input.contract().has(Tag.DATA) && !input.unwidened().equals(signed.unwidened()))
                .toList();
        return !others.isEmpty()
                && others.stream()
                        .allMatch(input -> and(
                                        it(),
                                        constant(Value.allBits(input.type().bits())))
                                .isAround(input));
    }
}
