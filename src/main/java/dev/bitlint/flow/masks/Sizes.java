package dev.bitlint.flow.masks;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.analysis.Reach;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Uses;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Follows a size through copies, and through the storage that it allocates and is read back from. */
final class Sizes {
    private Sizes() {}

    /** The expressions that a size may first have been computed by. */
    static List<Expr> originsOf(Flow flow, Expr size) {
        List<Expr> origins = new ArrayList<>();
        for (Expr source : flow.sources(size)) {
            List<Expr> lengths = Storage.measuredBy(source).stream()
                    .flatMap(container -> Storage.allocatedLengths(flow, container))
                    .flatMap(length -> flow.sources(length).stream())
                    .toList();
            origins.addAll(lengths.isEmpty() ? List.of(source) : lengths);
        }
        return origins;
    }

    /** As {@link #originsOf}, and on through scaling, halving and clamping, none of which makes a power of two. */
    static List<Expr> seedsOf(Flow flow, Expr size) {
        Set<Site> seen = new HashSet<>();
        List<Expr> seeds = new ArrayList<>();
        List<Expr> pending = new ArrayList<>(originsOf(flow, size));
        for (int at = 0; at < pending.size(); at++) {
            Expr origin = pending.get(at);
            if (seen.add(origin.site())) {
                Optional<Expr> earlier = beforeScaling(flow, origin);
                earlier.ifPresentOrElse(operand -> pending.addAll(originsOf(flow, operand)), () -> seeds.add(origin));
            }
        }
        return seeds;
    }

    private static Optional<Expr> beforeScaling(Flow flow, Expr size) {
        boolean isScaling = size instanceof Expr.Binary binary
                ? binary.is(Operator.MULTIPLY) || binary.is(Operator.DIVIDE)
                : size instanceof Expr.Call call
                        && JdkMethods.isArithmetic(call)
                        && Set.of("min", "max").contains(call.name());
        if (flow.constant(size).isPresent()) {
            return Optional.empty();
        } else if (size instanceof Expr.Binary shift && shift.operator().isShift()) {
            return Optional.of(shift.left())
                    .filter(operand -> flow.constant(shift.right()).isPresent());
        }
        List<Expr> operands =
                isScaling ? size.children().stream().map(Expr.class::cast).toList() : List.of();
        boolean byAnyFactor = size instanceof Expr.Binary product && product.is(Operator.MULTIPLY);
        return operands.stream()
                        .flatMapToLong(operand -> flow.constant(operand).stream())
                        .anyMatch(constant -> byAnyFactor || Long.bitCount(constant) == 1)
                ? operands.stream()
                        .filter(operand -> flow.constant(operand).isEmpty())
                        .findFirst()
                : Optional.empty();
    }

    /** Whether all visible writes make it a power of two, though other files could write it too. */
    static boolean seemsPowerOfTwo(Flow flow, Expr size) {
        List<Value> seeds =
                seedsOf(flow, size).stream().map(seed -> valueOf(flow, seed)).toList();
        return seeds.stream().allMatch(Value::isPowerOfTwo) && seeds.stream().anyMatch(seed -> seed.max() > 2);
    }

    /** Its value, where the length of an array is that of the only array that is seen to be stored there. */
    static Value valueOf(Flow flow, Expr size) {
        return size.uncast() instanceof Expr.ArrayLength length
                ? flow.length(flow.definition(length.array()))
                : flow.value(size);
    }

    /** The places in the file that hold a size, whether they copy it or measure storage of that length. */
    static List<Expr> mentionsOf(Flow flow, Expr size) {
        List<Expr> named = Stream.concat(Stream.of(size), originsOf(flow, size).stream())
                .flatMap(origin -> Occurrences.ofValue(flow, origin))
                .toList();
        Stream<Expr> containers = Stream.concat(
                flow.sources(size).stream().flatMap(source -> Storage.measuredBy(source).stream()),
                named.stream().flatMap(mention -> allocationBy(mention).stream()));
        Stream<Expr> measured = Occurrences.distinct(containers)
                .flatMap(container -> Occurrences.ofValue(flow, container))
                .flatMap(mention -> mention.parent() instanceof Expr length
                                && Storage.measuredBy(length).isPresent()
                        ? Occurrences.copiesOf(flow, length, Reach.ROUTINE)
                        : Stream.empty());
        return Occurrences.distinct(Stream.concat(named.stream(), measured)).toList();
    }

    /** The allocation whose length this very expression is. */
    static Optional<Expr> allocationBy(Expr size) {
        return size.parent() instanceof Expr allocation
                        && Storage.allocatedLength(allocation).filter(size::is).isPresent()
                ? Optional.of(allocation)
                : Optional.empty();
    }

    /** Each {@code size - 1} in the file. */
    static Stream<Expr> decrementsOf(Flow flow, List<Expr> mentions) {
        return mentions.stream()
                .flatMap(mention -> Uses.operationOn(mention).stream())
                .filter(operation -> Forms.decremented(flow, operation).isPresent())
                .map(Expr.class::cast);
    }

    /** Whether it is above 2 in some run, and no power of two in any such run. */
    static boolean isNoPowerOfTwo(Value size) {
        for (int bit = 1; bit < size.width(); bit++) {
            if (size.contains(Value.wrap(size.width(), 1L << bit))) {
                return false;
            }
        }
        return size.max() > 2;
    }
}
