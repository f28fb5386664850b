package dev.bitlint.analysis.storage;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.arithmetic;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.multiply;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.powerOfTwo;
import static dev.bitlint.analysis.pattern.Patterns.scaledDown;
import static dev.bitlint.analysis.pattern.Patterns.scaledUp;
import static dev.bitlint.analysis.pattern.Patterns.uncast;
import static dev.bitlint.analysis.pattern.Patterns.varying;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.ir.Expr;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Follows a size through its copies, and through the storage that it allocates and is read back from. This is evidence, not proof. */
public final class Sizes {
    private static final Pattern LESS_ONE = uncast(plus(any("size"), -1));

    /** Scaling, halving and clamping, none of which turns another number into a power of two. */
    private static final Pattern RESIZED = multiply(varying("size"), constant("factor"))
            .or(scaledUp(varying("size"), "bits"))
            .or(scaledDown(varying("size"), "bits"))
            .or(clampedBy("min"))
            .or(clampedBy("max"));

    private Sizes() {}

    private static Pattern clampedBy(String method) {
        return arithmetic(method, varying("size"), powerOfTwo("bits"))
                .or(arithmetic(method, powerOfTwo("bits"), varying("size")));
    }

    /** The n of {@code n - 1}, unless that is a step by which n counts down. */
    public static Optional<Term> behind(Term mask) {
        return LESS_ONE.match(mask)
                .map(match -> match.get("size"))
                .filter(size -> mask.uncast().targets().stream().noneMatch(size::isAlike));
    }

    /** The container whose length a value is. */
    public static Optional<Term> measuredBy(Term size) {
        Term length = size.uncast();
        if (length.expression() instanceof Expr.ArrayLength) {
            return Optional.of(length.left());
        }
        return length.contract().has(Tag.LENGTH) || length.contract().has(Tag.SIZE)
                ? length.target()
                : Optional.empty();
    }

    /** The length with which a term allocates an array, an atomic array or a buffer. */
    public static Optional<Term> allocatedBy(Term allocation) {
        if (allocation.expression() instanceof Expr.NewArray array) {
            return array.lengths().stream().findFirst().map(allocation::part);
        }
        return allocation.contract().length().stream()
                .mapToObj(allocation.operands()::get)
                .findFirst();
    }

    /** The lengths that a container may have been allocated with. */
    public static Stream<Term> allocatedFor(Term container) {
        return container.sources(Reach.PROGRAM).stream().flatMap(source -> allocatedBy(source).stream());
    }

    /** The allocation that takes its length from a use. */
    public static Optional<Term> allocationAt(Use use) {
        return use.operation()
                .filter(allocation ->
                        allocatedBy(allocation).filter(use.operand()::equals).isPresent());
    }

    /** What a size may first have been computed by. */
    public static List<Term> originsOf(Term size) {
        List<Term> origins = new ArrayList<>();
        for (Term source : size.sources(Reach.PROGRAM)) {
            List<Term> lengths = measuredBy(source).stream()
                    .flatMap(Sizes::allocatedFor)
                    .flatMap(length -> length.sources(Reach.PROGRAM).stream())
                    .toList();
            origins.addAll(lengths.isEmpty() ? List.of(source) : lengths);
        }
        return origins;
    }

    /** As {@link #originsOf}, and on through scaling, halving and clamping. */
    public static List<Term> seedsOf(Term size) {
        Set<Term> seen = new HashSet<>();
        List<Term> seeds = new ArrayList<>();
        List<Term> pending = new ArrayList<>(originsOf(size));
        for (int at = 0; at < pending.size(); at++) {
            Term origin = pending.get(at);
            if (seen.add(origin)) {
                RESIZED.match(origin)
                        .ifPresentOrElse(
                                match -> pending.addAll(originsOf(match.get("size"))), () -> seeds.add(origin));
            }
        }
        return seeds;
    }

    /** Its value, where the length of an array is that of the only array that is seen to be stored there. */
    public static Value valueOf(Term size) {
        return size.uncast().expression() instanceof Expr.ArrayLength
                ? size.uncast().left().length()
                : size.value();
    }

    /** Where the file uses a size, whether as a copy or as the length of storage that has it. */
    public static List<Use> usesOf(Term size) {
        Set<Use> uses = new LinkedHashSet<>(size.usesInFile());
        originsOf(size).forEach(origin -> uses.addAll(origin.usesInFile()));
        List<Term> containers = Stream.concat(
                        size.sources(Reach.PROGRAM).stream().flatMap(source -> measuredBy(source).stream()),
                        uses.stream().flatMap(use -> allocationAt(use).stream()))
                .distinct()
                .toList();
        containers.stream()
                .flatMap(container -> container.usesInFile().stream())
                .distinct()
                .flatMap(
                        use -> use
                                .operation()
                                .filter(length -> measuredBy(length)
                                        .filter(use.operand()::equals)
                                        .isPresent())
                                .stream())
                .forEach(length -> uses.addAll(length.uses(Reach.ROUTINE)));
        return List.copyOf(uses);
    }

    /** Each {@code size - 1} among the uses of a size. */
    public static Stream<Term> masksAmong(List<Use> uses) {
        return uses.stream()
                .flatMap(use ->
                        use
                                .operation()
                                .filter(mask -> behind(mask)
                                        .filter(use.operand()::equals)
                                        .isPresent())
                                .stream());
    }

    /** Whether two values are copies of one. Equal numbers among their sources are no sign of that. */
    public static boolean shareOrigin(Term first, Term second) {
        List<Term> others = second.trail(Reach.PROGRAM);
        return first.trail(Reach.PROGRAM).stream()
                .anyMatch(copy -> others.stream()
                        .anyMatch(
                                other -> copy.equals(other) || (copy.constant().isEmpty() && copy.isAlike(other))));
    }
}
