package dev.bitlint.rules.flags;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Variable;
import dev.bitlint.rules.flags.FlagUse.Action;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The part of {@link FlagMisuse} that finds a constant on another flag's bit, and one that has lost its {@code 0x}. */
final class FlagValues {
    private static final int LONGEST_EXCERPT = 6;

    private FlagValues() {}

    static void check(FlagUse use, Check check) {
        Families families = Families.of(check.flow());
        if (use.flag().bitInHex() != 0) {
            if (lacksPrefix(use, families) && isFirst(use, families, other -> lacksPrefix(other, families))) {
                reportDecimal(use, check);
            }
        } else {
            twinOf(use, families)
                    .filter(twin -> isFirst(
                            use, families, other -> twinOf(other, families).isPresent()))
                    .ifPresent(twin -> reportShared(use, twin, check));
        }
    }

    /** Where all helpers are in other files, the shift that declares a flag is the only bit operator to start from. */
    static void checkDeclaration(Term shift, Check check) {
        if (shift.expression().withCasts().parent() instanceof Expr.Assign store
                && store.target() instanceof Expr.FieldAccess access
                && access.field().constant() != null
                && shift.left().isConstant(1)) {
            Families.of(check.flow()).near(access.field(), store.routine().unit()).stream()
                    .filter(use -> use.isInAnotherFile() && use.flag().field().equals(Optional.of(access.field())))
                    .forEach(use -> check(use, check));
        }
    }

    /** A constant is reported once in a file, however many of its uses show the fault. */
    private static boolean isFirst(FlagUse use, Families families, Predicate<FlagUse> showsFault) {
        Optional<Field> field = use.flag().field();
        return field.isEmpty()
                || families.near(field.get(), use.place().routine().unit()).stream()
                        .filter(other -> other.flag().field().equals(field) && showsFault.test(other))
                        .findFirst()
                        .filter(first -> first.place().is(use.place())
                                && first.operation()
                                        .expression()
                                        .is(use.operation().expression()))
                        .isPresent();
    }

    private static boolean isTestOrSet(FlagUse use) {
        return use.is(Action.TEST) || use.is(Action.SET);
    }

    /** The bit that it spells is free, and a flag next to that bit is written in hex. */
    private static boolean lacksPrefix(FlagUse use, Families families) {
        if (!isTestOrSet(use) || !isLiteral(use.flag(), true)) {
            return false;
        }
        long meant = use.flag().bitInHex();
        long taken = bitsOf(families.of(use));
        return Long.bitCount(taken) >= 2
                && (taken & meant) == 0
                && families.of(use).stream()
                        .map(FlagUse::flag)
                        .anyMatch(other ->
                                (other.bits() == meant >>> 1 || other.bits() == meant << 1) && isLiteral(other, false));
    }

    private static boolean isLiteral(Flag flag, boolean isDecimal) {
        return flag.declared().expression() instanceof Expr.Literal literal && literal.isDecimal() == isDecimal;
    }

    private static long bitsOf(List<FlagUse> family) {
        return family.stream()
                .map(FlagUse::flag)
                .filter(Flag::isOneBit)
                .mapToLong(Flag::bits)
                .reduce(0, (all, bit) -> all | bit);
    }

    /**
     * A use of the earlier constant on the same bit. A word reuses its bits on purpose if it has several such pairs, no
     * free bit near by, or a branch for each meaning.
     */
    private static Optional<FlagUse> twinOf(FlagUse use, Families families) {
        Flag flag = use.flag();
        Field field = flag.field().orElse(null);
        if (field == null || !flag.isOneBit() || !isTestOrSet(use)) {
            return Optional.empty();
        }
        // A public list of constants often serves several kinds of word, and another file sees only some of it.
        if (field.has(Trait.EXPORTED)
                && !field.unit().equals(Optional.of(use.place().routine().unit()))) {
            return Optional.empty();
        }
        List<FlagUse> family = families.of(use).stream()
                .filter(other -> other.flag().isOneBit()
                        && other.flag()
                                .field()
                                .filter(named -> named.owner().equals(field.owner()))
                                .isPresent())
                .toList();
        long names =
                family.stream().map(other -> other.flag().field()).distinct().count();
        long taken = bitsOf(family);
        long near = flag.bits() << 2 | flag.bits() << 1 | flag.bits() >>> 1;
        if (names != Long.bitCount(taken) + 1 || names < 3 || (near & ~taken) == 0) {
            return Optional.empty();
        }
        boolean leavesGap = ((flag.bits() << 1 | flag.bits() >>> 1) & ~taken) != 0;
        List<FlagUse> onBit = family.stream()
                .filter(other -> other.flag().bits() == flag.bits())
                .toList();
        // A field of one bit may have a name for its mask and another for its value.
        return onBit.stream().anyMatch(other -> other.is(Action.EXTRACT))
                ? Optional.empty()
                : onBit.stream()
                        .filter(other -> isTestOrSet(other)
                                && !use.isAlternativeTo(other)
                                && !areCasesOfOneVariable(use, other)
                                && isDeclaredAfter(flag, other.flag())
                                && (isApart(flag, other.flag(), family) ? isDense(taken) : leavesGap))
                        .findFirst();
    }

    /** Bits that are handed out one after the other. Scattered ones follow a format, which may give a bit two meanings. */
    private static boolean isDense(long taken) {
        return 4 * Long.bitCount(taken) >= 3 * Value.bitLength(taken >>> Long.numberOfTrailingZeros(taken));
    }

    /** Whoever declares two flags in a row on one bit, and then goes on with the next bit, has seen that they share it. */
    private static boolean isApart(Flag later, Flag earlier, List<FlagUse> family) {
        return family.stream()
                .mapToInt(other -> startOf(other.flag()))
                .anyMatch(start -> start > startOf(earlier) && start < startOf(later));
    }

    /** As under {@code if (port == A)} and {@code if (port == B)}, where each case has its own meaning for the word. */
    private static boolean areCasesOfOneVariable(FlagUse one, FlagUse other) {
        List<Expr> tests = Stream.of(one, other)
                .flatMap(
                        use -> use
                                .place()
                                .enclosing(Stmt.If.class)
                                .filter(choice -> choice.then().contains(use.place()))
                                .stream())
                .map(Stmt.If::condition)
                .filter(test -> test.children().size() == 2
                        && (test instanceof Expr.Opaque
                                || (test instanceof Expr.Binary binary && binary.is(Operator.EQUAL))))
                .toList();
        return tests.size() == 2
                && !tests.get(0).is(tests.get(1))
                && variablesIn(tests.get(0))
                        .anyMatch(shared -> variablesIn(tests.get(1)).anyMatch(shared::equals));
    }

    private static Stream<Variable> variablesIn(Expr test) {
        return test.children().stream().flatMap(side -> Variable.namedBy(((Expr) side).uncast()).stream());
    }

    /** Both must be spelt out in source: an alias, which is declared by the other's name, is on its bit by design. */
    private static boolean isDeclaredAfter(Flag later, Flag earlier) {
        return Stream.of(later, earlier)
                        .allMatch(flag -> flag.field().flatMap(Field::unit).isPresent())
                && !later.field().equals(earlier.field())
                && !later.declared().expression().is(earlier.declared().expression())
                && startOf(later) > startOf(earlier);
    }

    private static int startOf(Flag flag) {
        return declarationOf(flag).map(value -> value.site().start()).orElse(0);
    }

    private static Optional<Expr> declarationOf(Flag flag) {
        return flag.field()
                .flatMap(field -> Assignments.of(field).stream().findFirst())
                .map(Expr.Assign::value);
    }

    /** The declaration if it is in the file of the use, as that is what has to change. */
    private static Expr placeFor(FlagUse use) {
        return declarationOf(use.flag())
                .filter(value ->
                        value.routine().unit().equals(use.place().routine().unit()))
                .orElse(use.place());
    }

    private static void reportShared(FlagUse use, FlagUse twin, Check check) {
        String name = quote(use.flag().expression());
        String other = quote(twin.flag().expression());
        int bit = Long.numberOfTrailingZeros(use.flag().bits());
        // Either declaration may be the wrong one, so the finding covers both if they fit one excerpt.
        Expr place = placeFor(use);
        Expr first = declarationOf(twin.flag())
                .filter(value -> !place.is(use.place()) && place.line() - value.line() <= LONGEST_EXCERPT)
                .orElse(place);
        Draft draft = check.warning(first, name + " and " + other + " are both bit " + bit + " of one word")
                .through(place)
                .because(name + " is a flag of " + use.word().quoted(), use.place())
                .because("so is " + other, twin.place());
        declarationOf(twin.flag()).ifPresent(value -> draft.because(other + " has that bit", value));
    }

    private static void reportDecimal(FlagUse use, Check check) {
        Flag flag = use.flag();
        long meant = flag.bitInHex();
        Expr place = placeFor(use);
        String message = String.format(
                Locale.ROOT,
                "the flag %s is 0x%X, which has %d bits set; 0x%X has one",
                quote(flag.expression()),
                flag.bits(),
                Long.bitCount(flag.bits()),
                meant);
        Draft draft = check.warning(place, message).witness(use.witness(check.flow(), meant));
        if (!place.is(use.place())) {
            draft.because("it is a flag of " + use.word().quoted(), use.place());
        } else if (flag.field().isPresent()) {
            declarationOf(flag).ifPresent(value -> draft.because("it has that value", value));
        } else if (place.contains(flag.expression()) && flag.expression() instanceof Expr.Literal) {
            draft.repair(rewrite -> rewrite.insert(flag.expression().site().start(), "0x"));
        }
    }
}
