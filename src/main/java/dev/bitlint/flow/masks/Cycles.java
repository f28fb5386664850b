package dev.bitlint.flow.masks;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Recognises tables whose cycle really is one shorter than their length, as the powers in a Galois field are. */
final class Cycles {
    private static final int DEEPEST = 6;

    private Cycles() {}

    static boolean isOneShort(Flow flow, Storage table, Remainder remainder) {
        return addsLogarithms(flow, table, remainder.dividend())
                || endsAsItStarts(flow, flow.definition(table.container()))
                || table.elements(flow).anyMatch(element -> setsLastSlotApart(flow, element, remainder.divisor()));
    }

    /** Arithmetic on what other tables hold. A permutation that feeds on its own elements is no such thing. */
    private static boolean addsLogarithms(Flow flow, Storage table, Expr dividend) {
        List<Expr> terms = termsOf(flow, dividend, 0).toList();
        List<Expr> tables = terms.stream()
                .flatMap(term -> flow.sources(term).stream())
                .flatMap(source ->
                        source.uncast() instanceof Expr.ArrayAccess lookup ? Stream.of(lookup.array()) : Stream.empty())
                .toList();
        return terms.size() > 1
                && !tables.isEmpty()
                && tables.stream().noneMatch(other -> flow.same(other, table.container()));
    }

    private static Stream<Expr> termsOf(Flow flow, Expr expression, int depth) {
        Expr defined = flow.localDefinition(expression).uncast();
        if (depth < DEEPEST && defined instanceof Expr.Binary binary) {
            if (binary.operator().isAdditive() || binary.is(Operator.MULTIPLY)) {
                return binary.children().stream().flatMap(operand -> termsOf(flow, operand, depth + 1));
            }
            return Stream.of(Forms.besides(flow, binary, Operator.AND, 0xFF).orElse(binary));
        }
        return Stream.of(defined);
    }

    private static boolean endsAsItStarts(Flow flow, Expr table) {
        return table instanceof Expr.NewArray array
                && array.elements().size() > 1
                && flow.same(
                        array.elements().get(0),
                        array.elements().get(array.elements().size() - 1));
    }

    /** The element is the last one, is filled by a loop that stops before it, or is a power made by reduction. */
    private static boolean setsLastSlotApart(Flow flow, Expr.ArrayAccess element, Expr divisor) {
        if (flow.same(element.index(), divisor)) {
            return true;
        }
        Optional<Stmt.Loop> filling = Assignments.to(element).flatMap(store -> store.enclosing(Stmt.Loop.class));
        return filling.filter(
                        loop -> stopsBefore(flow, loop, divisor) || (!loop.contains(divisor) && reduces(loop, element)))
                .isPresent();
    }

    private static boolean stopsBefore(Flow flow, Stmt.Loop loop, Expr divisor) {
        if (!(loop.condition() instanceof Expr.Binary test)) {
            return false;
        }
        OptionalLong constant = flow.constant(divisor);
        return test.is(Operator.LESS_OR_EQUAL)
                ? constant.isPresent() && flow.isConstant(test.right(), constant.getAsLong() - 1)
                : flow.same(test.is(Operator.GREATER) ? test.left() : test.right(), divisor);
    }

    /** The stored value is carried from round to round, and changed with {@code ^} on the way. */
    private static boolean reduces(Stmt.Loop loop, Expr.ArrayAccess element) {
        return Assignments.to(element).map(store -> store.value().uncast()).orElse(element)
                        instanceof Expr.LocalAccess power
                && power.local().declaration() instanceof Stmt.Declare declaration
                && !loop.body().contains(declaration)
                && power.local().assignments().stream()
                        .flatMap(step -> step.all(Expr.Binary.class).stream())
                        .anyMatch(operation -> operation.is(Operator.XOR));
    }
}
