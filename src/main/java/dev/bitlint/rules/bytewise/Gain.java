package dev.bitlint.rules.bytewise;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Atom;
import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.analysis.memory.Access;
import dev.bitlint.analysis.memory.Sweep;
import dev.bitlint.analysis.memory.Walk;
import dev.bitlint.analysis.storage.Sizes;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.stream.Stream;

/** Whether the code would be better for following the advice. */
final class Gain {
    /** A loop over words is longer than one over bytes, so it must have several words to do. */
    private static final int FEWEST_COMBINED = 32;

    private static final int FEWEST_COPIED = 16;

    private Gain() {}

    static boolean isReal(Flow flow, Sweep sweep, List<Transfer> transfers) {
        Transfer transfer = transfers.get(0);
        Value length = sweep.loop().tripCount().map(sweep.loops()::valueOf).orElse(Datum.anyOf(Type.LONG));
        long most = length.max();
        if (transfers.size() > 1 || fillsOtherArrays(sweep, transfer) || isOneOfParallelCases(sweep)) {
            return false;
        } else if (!transfer.combines()) {
            return most >= FEWEST_COPIED
                    && (length.isConstant() || copiesMany(flow, sweep, transfer))
                    && !hasTwoBounds(sweep)
                    && hasBulkWay(transfer);
        }
        return most >= FEWEST_COMBINED
                && sweep.statement().enclosingLoop().isEmpty()
                && sweep.statement().enclosing(Stmt.Switch.class).isEmpty()
                && (transfer.keys().isEmpty()
                        ? !transfer.xors() && length.trailingZeros() >= 2
                        : transfer.sources().size() == 1);
    }

    /** A bulk copy would first have to work out which bound comes sooner. */
    private static boolean hasTwoBounds(Sweep sweep) {
        return sweep.statement() instanceof Stmt.Loop loop
                && loop.condition() instanceof Expr.Binary test
                && test.is(Operator.CONDITIONAL_AND);
    }

    /** An object's own indexed accessor may have no bulk twin, and between a buffer and a stream it takes an array. */
    private static boolean hasBulkWay(Transfer transfer) {
        return !(hasEndIn(transfer, "java.nio.") && hasEndIn(transfer, "java.io."))
                && transfer.walks().noneMatch(Gain::goesThroughCodec)
                && transfer.walks()
                        .map(Walk::access)
                        .noneMatch(access -> access.medium() == Access.Medium.OBJECT
                                && access.offset() != null
                                && access.term().contract().accessor().isEmpty());
    }

    /** An object that is handed the storage, as in {@code decoder.read(buffer)}, is there to decide how it is read. */
    private static boolean goesThroughCodec(Walk walk) {
        Term storage = walk.access().storage();
        return storage != null
                && walk.site() instanceof Expr.Call call
                && call.target() != null
                && !call.method().has(Trait.STATIC)
                && !JdkMethods.isOfJdk(call)
                && !call.target().type().equals(call.routine().owner())
                && call.arguments().stream().anyMatch(given -> given.type().equals(storage.type()));
    }

    private static boolean hasEndIn(Transfer transfer, String packagePrefix) {
        return transfer.walks()
                .flatMap(walk -> Stream.ofNullable(walk.access().storage()))
                .anyMatch(storage -> storage.type().name().startsWith(packagePrefix));
    }

    /**
     * Whether the count is that of a whole array or buffer, or one that a caller or the input chooses. Any other is as
     * often that of the bytes in a pixel, in a number or at the end of a buffer.
     */
    private static boolean copiesMany(Flow flow, Sweep sweep, Transfer transfer) {
        List<Term> ends = transfer.walks()
                .flatMap(walk -> Stream.ofNullable(walk.access().storage()))
                .toList();
        Linear count = sweep.loop().tripCount().orElse(null);
        if (count == null) {
            return sweep.statement() instanceof Stmt.Loop loop
                    && loop.condition() != null
                    && flow.term(loop.condition()).parts().stream()
                            .anyMatch(test -> test.as(Expr.Call.class)
                                    .filter(JdkMethods::isOfJdk)
                                    .isPresent());
        } else if (transfer.isOfArrays()
                && ends.stream().anyMatch(array -> array.length().max() < FEWEST_COPIED)) {
            return false;
        }
        boolean isFree =
                count.atoms().size() == 1 && sweep.statement().enclosingLoop().isEmpty();
        return ends.stream()
                        .anyMatch(end ->
                                sweep.loops().lengthOf(end).withoutConstant().equals(count.withoutConstant()))
                || count.atoms().stream()
                        .anyMatch(atom -> count.factorOf(atom) > 0
                                && (atom.is(Atom.Kind.LENGTH)
                                        || atom.term()
                                                .filter(term -> isAmount(term, isFree))
                                                .isPresent()));
    }

    private static boolean isAmount(Term count, boolean mayBeGiven) {
        return count.parts().stream()
                .anyMatch(part -> Sizes.measuredBy(part).isPresent()
                        || (mayBeGiven
                                && part.sources(Reach.ROUTINE).stream()
                                        .anyMatch(source -> source.contract().has(Tag.DATA)
                                                || source.as(Expr.LocalAccess.class)
                                                        .filter(Expr.LocalAccess::isParameter)
                                                        .isPresent())));
    }

    /** Where the cases of a switch each fill an array in their own way, the plain copy reads best like the others. */
    private static boolean isOneOfParallelCases(Sweep sweep) {
        return sweep.statement().enclosing(Stmt.Switch.class).stream()
                        .flatMap(choice -> choice.all(Expr.Assign.class).stream()
                                .filter(store -> store.target() instanceof Expr.ArrayAccess)
                                .flatMap(store -> store.enclosing(Stmt.Case.class).stream())
                                .filter(choice::contains))
                        .distinct()
                        .count()
                > 2;
    }

    /** One loop over parallel arrays says that they belong together. */
    private static boolean fillsOtherArrays(Sweep sweep, Transfer transfer) {
        return sweep.statement().all(Expr.Assign.class).stream()
                .anyMatch(store -> store.target() instanceof Expr.ArrayAccess
                        && !store.is(transfer.target().site()));
    }
}
