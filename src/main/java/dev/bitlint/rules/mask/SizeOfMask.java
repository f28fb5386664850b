package dev.bitlint.rules.mask;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.multiply;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.scaledDown;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.storage.Element;
import dev.bitlint.analysis.storage.Masks;
import dev.bitlint.analysis.storage.Sizes;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The size in a mask {@code size - 1}: where it comes from, and whether anything sees to it that it is a power of two. */
record SizeOfMask(Term subtraction, Term size) {
    /** {@code n + n / 2} and {@code n * 3 / 2}. */
    private static final Pattern GROWN_BY_HALF = add(any("n"), scaledDown(any("n"), "by"))
            .or(scaledDown(multiply(any(), constant(3)), "by"))
            .when(match -> match.number("by") == 1);

    /** {@code mask & (mask + 1)}, or the smear {@code mask |= mask >>> 1}. */
    private static final Pattern SHAPED = and(it(), plus(it(), 1)).or(or(it(), shiftRight(it(), any())));

    static Optional<SizeOfMask> of(Term subtraction) {
        return Sizes.behind(subtraction).map(size -> new SizeOfMask(subtraction.uncast(), size));
    }

    /** Where the size gets a value that is no power of two, which nothing checks or rounds afterwards. */
    Optional<Term> oddOrigin() {
        List<Term> origins = Sizes.originsOf(size);
        if (isOdd(size)) {
            return Optional.of(origins.size() == 1 ? origins.get(0) : size);
        }
        return origins.stream()
                .flatMap(origin -> Stream.concat(Stream.of(origin), origin.arguments().stream()))
                .filter(origin -> isOdd(origin) || isOddTable(origin) || GROWN_BY_HALF.matches(origin))
                .findFirst()
                .or(() -> Sizes.seedsOf(size).stream()
                        .filter(seed -> seed.contract().has(Tag.ENVIRONMENT))
                        .findFirst())
                .filter(origin -> !isChecked());
    }

    /** Only a constant or a sum or product can be seen to be odd, so nothing else is evaluated. */
    private static boolean isOdd(Term size) {
        return (size.constant().isPresent() || size.is(Operator.ADD) || size.is(Operator.MULTIPLY))
                && isNoPowerOfTwo(size.localValue());
    }

    private static boolean isOddTable(Term length) {
        return Sizes.measuredBy(length)
                        .filter(table -> table.definition(Reach.PROGRAM).expression() instanceof Expr.NewArray)
                        .isPresent()
                && isNoPowerOfTwo(Sizes.valueOf(length));
    }

    /** Whether it is above 2 in some run, and no power of two in any such run. */
    private static boolean isNoPowerOfTwo(Value size) {
        return size.max() > 2
                && IntStream.range(1, size.width())
                        .noneMatch(bit -> size.contains(Value.wrap(size.width(), 1L << bit)));
    }

    /** A constructor's parameter that becomes the length of storage, or a list that callers supply or add to, with no check on the way. */
    Optional<Term> chosenByCaller() {
        Optional<Term> list = Sizes.measuredBy(size)
                .filter(container -> size.uncast().contract().has(Tag.SIZE));
        Optional<Term> chosen = list.isPresent()
                ? list.filter(container ->
                                container.expression().routine().unit().isSubtype(container.type(), "java.util.List"))
                        .flatMap(SizeOfMask::filledByCaller)
                : Sizes.seedsOf(size).stream()
                        .filter(SizeOfMask::isOpenParameter)
                        .findFirst()
                        .filter(seed -> isRangeChecked(seed) && isLengthOfStorage());
        return chosen.filter(found -> !isChecked());
    }

    private static Optional<Term> filledByCaller(Term list) {
        if (list.sources(Reach.PROGRAM).stream().allMatch(source -> isParameterOf(source, Routine.Kind.CONSTRUCTOR))) {
            return Optional.of(list);
        }
        return list.usesInFile().stream()
                .filter(use -> use.contract().has(Tag.GROWS)
                        && use.user().enclosingLoop().isEmpty()
                        && use.position().isEmpty())
                .flatMap(use -> use.operation().stream())
                .filter(add -> add.operands().stream()
                        .anyMatch(added -> isParameterOf(added.unwidened(), Routine.Kind.METHOD)))
                .findFirst();
    }

    /** The parameter of a constructor whose callers cannot be seen. */
    private static boolean isOpenParameter(Term seed) {
        Routine routine = seed.expression().routine();
        return isParameterOf(seed, Routine.Kind.CONSTRUCTOR)
                && !routine.has(Trait.PRIVATE)
                && (routine.has(Trait.EXPORTED)
                        || References.callsOf(routine).stream()
                                .allMatch(call -> call.routine().kind() == Routine.Kind.CONSTRUCTOR
                                        && call.routine().owner().equals(routine.owner())));
    }

    /** A constructor that refuses some sizes offers to take the rest. One that refuses none may be trusting its callers. */
    private static boolean isRangeChecked(Term parameter) {
        return parameter.usesInFile().stream()
                .anyMatch(use -> use.contract().isGuard()
                        || use.comparison()
                                .filter(test -> test.right().constant().isPresent())
                                .isPresent());
    }

    private static boolean isParameterOf(Term term, Routine.Kind kind) {
        return term.expression() instanceof Expr.LocalAccess access
                && access.isParameter()
                && access.routine().kind() == kind;
    }

    /** It allocates storage, or bounds a loop that fills a list. */
    private boolean isLengthOfStorage() {
        return Sizes.usesOf(size).stream()
                .anyMatch(use -> Sizes.allocationAt(use).isPresent()
                        || (use.comparison().isPresent()
                                && use.user().parent() instanceof Stmt.Loop loop
                                && loop.body().all(Expr.Call.class).stream()
                                        .anyMatch(call -> use.operand()
                                                .part(call)
                                                .contract()
                                                .has(Tag.GROWS))));
    }

    /** The first {@code &} in the file that makes a position, as it is or with an offset, with any mask of this size. */
    Optional<Expr> firstIndexing() {
        return Stream.concat(Stream.of(subtraction), Sizes.masksAmong(Sizes.usesOf(size)))
                .flatMap(mask -> Masks.among(mask.uses(Reach.PROGRAM)))
                .filter(and -> and.uses(Reach.PROGRAM).stream().anyMatch(SizeOfMask::makesIndex))
                .map(Term::expression)
                .filter(and -> and.routine()
                        .unit()
                        .equals(subtraction.expression().routine().unit()))
                .min(Comparator.comparingInt(and -> and.site().start()));
    }

    private static boolean makesIndex(Use use) {
        return Element.pickedAt(use).isPresent()
                || use.operation()
                        .filter(step -> use.other().isPresent()
                                && !Element.pickedBy(step, Reach.ROUTINE).isEmpty())
                        .isPresent();
    }

    private boolean isChecked() {
        return Stream.concat(Stream.of(size), Sizes.seedsOf(size).stream())
                .map(Sizes::usesOf)
                .anyMatch(uses -> uses.stream().anyMatch(SizeOfMask::mayCheck)
                        || Sizes.masksAmong(uses)
                                .map(mask -> mask.uses(Reach.PROGRAM))
                                .anyMatch(ofMask -> ofMask.stream().anyMatch(SizeOfMask::looksAtBits)
                                        || SHAPED.among(ofMask).findAny().isPresent()));
    }

    private static boolean mayCheck(Use use) {
        if (use.user() instanceof Expr.Binary operation) {
            Value other = use.other().orElseThrow().localValue();
            return operation.operator().isBitwise()
                    || operation.is(Operator.REMAINDER)
                    || (operation.operator().isEquality() && other.isPowerOfTwo() && other.max() > 1);
        }
        return use.user() instanceof Stmt.Switch
                || looksAtBits(use)
                || (use.user() instanceof Expr.Call call
                        && !JdkMethods.isOfJdk(call)
                        && !use.contract().isGuard());
    }

    /** A bit count, a scan for the highest bit, or a logarithm. */
    private static boolean looksAtBits(Use use) {
        return use.user() instanceof Expr.Call call
                && (use.contract().bitmap(0).isPresent() || JdkMethods.isArithmetic(call, "log"));
    }
}
