package dev.bitlint.rules;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.arithmetic;
import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.like;
import static dev.bitlint.analysis.pattern.Patterns.multiply;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.ordering;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.operator;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.analysis.sign.OutsideInput;
import dev.bitlint.analysis.sign.SignChecks;
import dev.bitlint.analysis.sign.UnsignedUses;
import dev.bitlint.analysis.sign.Widening;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.LongOperand;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** An int {@code <<} whose result is widened, so that bits are lost or the sign is set before there is room for them. */
final class IntShiftToLong implements Rule {
    /** An operand with a bound beyond this is a length or a counter, and that one could overflow is no evidence. */
    private static final long LARGEST_FIELD = 0xFF_FFFF;

    /** From here on even a modest number overflows: 2048 megabytes, or a timestamp. */
    private static final int LARGE_DISTANCE = 20;

    private static final int MANY_CALLS = 24;

    private static final Pattern ROUNDS = add(it(), any()).where(shiftRight(it(), any())::isAround);
    private static final Value INTS = Value.range(Long.SIZE, Integer.MIN_VALUE, Integer.MAX_VALUE);
    private static final Pattern REST_OF_NARROW_WIDTH =
            subtract(constant("width", width -> width <= Short.SIZE), any());
    private static final Pattern LESS_A_CONSTANT =
            subtract(any("base"), constant("less")).or(any("base"));
    private static final Pattern TOP_OF_STORED_WIDTH =
            plus(any().where(width -> width.variable().orElse(null) instanceof Field), -1);
    private static final Pattern BIT_COUNT =
            arithmetic("bitCount", any()).or(arithmetic("numberOfTrailingZeros", any()));
    private static final Pattern CLAMPED = arithmetic("min", it(), any()).or(arithmetic("min", any(), it()));
    private static final Pattern IN_WORD = or(it(), any()).or(and(complement(it()), any()));
    private static final Pattern CUT_AGAIN = arithmetic("toIntExact", it());

    @Override
    public String id() {
        return "int-shift-to-long";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(operator(Operator.SHIFT_LEFT).ofType(Type.Kind.INT));
    }

    @Override
    public void check(Node node, Check check) {
        if (node instanceof Expr.Binary code && code.type().is(Type.Kind.INT) && !code.isCompound()) {
            Term shift = check.flow().term(code);
            Widening.of(shift)
                    .filter(widening -> UsedBits.any(widening.cast(), Widening.HIGH_HALF, Reach.ROUTINE)
                            && mayOverflow(shift, widening, check.flow())
                            && !isMeantAsInt(shift, widening.cast())
                            && !isSignFill(shift)
                            && !isStopBit(shift, widening.cast())
                            && !isOnlyPassedOn(shift, widening)
                            && !isSignedWord(shift, widening.cast())
                            && isHarmful(shift, widening.cast())
                            && isDistanceExpected(shift, widening.cast(), check.flow()))
                    .ifPresent(widening -> report(shift, code, widening, check));
        }
    }

    /** A distance that wraps spoils the lower half too, so only the routine itself can be taken to have meant that. */
    private static boolean isHarmful(Term shift, Term wide) {
        return UsedBits.any(
                wide, Widening.HIGH_HALF, shift.right().value().max() < Integer.SIZE ? Reach.PROGRAM : Reach.ROUTINE);
    }

    /**
     * A distance without a bound is expected to pass 31 where it gives one bit, or picks a place in a long word. Any other
     * such shift scales a number that its author knew to be small. The width of a field needs evidence.
     */
    private static boolean isDistanceExpected(Term shift, Term wide, Flow flow) {
        Term distance = shift.right();
        if (shift.left().isConstant(1)) {
            return distance.value().max() < Long.SIZE || !cutsOutField(shift, wide) || mayBeWide(distance, flow);
        }
        return (distance.value().max() < Long.SIZE && !isCountOfBits(distance))
                || Stream.concat(
                                IN_WORD.around(shift, Reach.ROUTINE).map(match -> match.get(Patterns.WHOLE)),
                                wide.uses(Reach.ROUTINE).stream()
                                        .filter(IntShiftToLong::isPlaceInWord)
                                        .flatMap(use -> use.operation().stream()))
                        .anyMatch(word ->
                                word.type().is(Type.Kind.INT) || UsedBits.any(word, Widening.HIGH_HALF, Reach.ROUTINE));
    }

    /** It gives the mask of a field, or the top bit of a field whose width is stored, and is only used with {@code &}. */
    private static boolean cutsOutField(Term shift, Term wide) {
        return (plus(it(), -1).isAround(shift) || TOP_OF_STORED_WIDTH.matches(shift.right()))
                && wide.uses(Reach.ROUTINE).stream().allMatch(use -> use.is(Operator.AND));
    }

    /** A caller or the input chooses the width, or it is the rest of a long. What is taken off cannot make it larger. */
    private static boolean mayBeWide(Term width, Flow flow) {
        if (width.constant().isPresent()) {
            return width.constant().getAsLong() >= Integer.SIZE;
        } else if (width.is(Operator.SUBTRACT)) {
            return mayBeWide(width.left(), flow);
        } else if (width.as(Expr.Binary.class).isPresent()) {
            return width.operands().stream().anyMatch(operand -> mayBeWide(operand, flow));
        }
        List<Term> sources = width.sources(Reach.ROUTINE);
        return sources.stream()
                        .anyMatch(source -> source.expression() instanceof Expr.Call
                                || (source.expression() instanceof Expr.LocalAccess read && read.isParameter()))
                || sources.stream()
                        .filter(source -> source.as(Expr.Binary.class).isEmpty())
                        .anyMatch(source -> OutsideInput.reaches(flow, source, Integer.SIZE));
    }

    /** That an int has 32 bits to count says nothing of how many are expected. */
    private static boolean isCountOfBits(Term distance) {
        return distance.value().max() == Integer.SIZE
                && distance.sources(Reach.PROGRAM).stream().anyMatch(BIT_COUNT::matches);
    }

    /** It is combined bit by bit, or a loop adds it to a total as one more digit. */
    private static boolean isPlaceInWord(Use use) {
        return use.operation()
                .filter(word -> UnsignedUses.isBitwise(word)
                        || (use.is(Operator.ADD)
                                && use.other()
                                        .orElseThrow()
                                        .sources(Reach.ROUTINE)
                                        .contains(word)))
                .isPresent();
    }

    private static boolean mayOverflow(Term shift, Widening widening, Flow flow) {
        Value distance = shift.right().value();
        if (distance.max() >= Integer.SIZE) {
            return distance.max() < Long.SIZE
                    || !(isSize(shift, widening)
                            || isKnownToAuthor(shift.right())
                            || isCountedOff(shift)
                            || isTakenToBeSmall(shift)
                            || isSmallInAllCalls(shift.right(), flow));
        }
        Value operand = shift.left().value().resize(Long.SIZE);
        boolean isField = (operand.min() >= -LARGEST_FIELD
                        && operand.max() <= LARGEST_FIELD
                        && !shift.left().is(Operator.SUBTRACT))
                || (distance.isConstant()
                        && and(any(), constant("mask", mask -> mask > 0)).matches(shift.left()));
        // The place of a top byte takes a small field, however that is declared, and so does any place in a packed
        // word.
        boolean leavesLittleRoom = distance.isConstant()
                && distance.constant() >= LARGE_DISTANCE
                && distance.constant() % Byte.SIZE != 0
                && !(shift.left().variable().isPresent() && or(it(), any()).isAround(shift));
        return widening.isSoleUse()
                && (isField || leavesLittleRoom)
                && !INTS.includes(operand.shiftLeft(distance))
                && !hasRoom(shift)
                && !isRotation(shift)
                && (isField || OutsideInput.reaches(flow, shift.left(), 1L << (Integer.SIZE - 1 - distance.max())));
    }

    /** Ones up to the top of the int, joined to a narrower number after a test of its sign, are meant to go on. */
    private static boolean isSignFill(Term shift) {
        long fill = shift.constant().orElse(0);
        long lowest = Long.lowestOneBit(fill);
        if (fill >= 0
                || fill != -lowest
                || fill == Integer.MIN_VALUE
                || !or(it(), any()).isAround(shift)) {
            return false;
        }
        Pattern signTest = and(any(), constant("sign", bit -> bit == 0x80 || bit == lowest / 2))
                .or(ordering(any().where(top -> top.unwidened().type().is(Type.Kind.BYTE)), constant(0)));
        return shift.allGuards().stream()
                .anyMatch(guard -> signTest.firstOf(guard.test().parts())
                        .filter(test -> !saysSignIsClear(guard, test))
                        .isPresent());
    }

    private static boolean saysSignIsClear(Guard guard, Term test) {
        return test.is(Operator.AND)
                ? guard.relationOf(test)
                        .filter(bit -> bit.greatest().equals(OptionalLong.of(0))
                                || (bit.operator() == Operator.NOT_EQUAL
                                        && bit.right().constant().orElse(0) != 0))
                        .isPresent()
                : test.operands().stream()
                        .filter(top -> top.constant().isEmpty())
                        .flatMap(top -> guard.relationOf(top).stream())
                        .anyMatch(top -> top.least().orElse(-1) >= 0);
    }

    /** The bits that leave at the top come in again at the bottom. */
    private static boolean isRotation(Term shift) {
        long rest = Integer.SIZE - shift.right().constant().orElse(0);
        return or(it(), shiftRight(same(shift.left()), constant(rest))).isAround(shift);
    }

    /** The operand was shifted down as far before, or the next field of the word starts within the int. */
    private static boolean hasRoom(Term shift) {
        long distance = shift.right().constant().orElse(Integer.SIZE);
        Pattern nextField = shiftLeft(any(), constant("start", start -> distance < start && start < Integer.SIZE))
                .where(or(it(), any())::isAround);
        return (or(it(), any()).isAround(shift)
                        && nextField.firstOf(shift.neighbours()).isPresent())
                || (!shift.left().is(Operator.AND)
                        && shiftRight(any(), constant(distance))
                                .firstOf(shift.left().parts())
                                .isPresent());
    }

    /** A constant whose value is out of sight, or a distance for which the full 32 is a case of its own. */
    private static boolean isKnownToAuthor(Term distance) {
        return (distance.variable().orElse(null) instanceof Field field
                        && field.isStaticFinal()
                        && !distance.value().isConstant())
                || distance.guards().stream()
                        .flatMap(guard -> guard.relationOf(distance).stream())
                        .anyMatch(test -> test.operator() == Operator.NOT_EQUAL
                                && test.right().isConstant(Integer.SIZE));
    }

    /**
     * Many methods take a long so as to serve every width. An int that is complete when it goes to one was meant as an
     * int, unless its distance is seen to be too large.
     */
    private static boolean isOnlyPassedOn(Term shift, Widening widening) {
        Expr.Cast argument = (Expr.Cast) widening.cast().expression();
        return argument.parent() instanceof Expr.Call
                && !argument.explicit()
                && argument.operand() instanceof Expr.LocalAccess
                && shift.right().value().max() >= Long.SIZE
                && !widening.isSoleUse();
    }

    /** A word that is completed in an int variable is a signed int, unless it then serves as a size or as half of a long. */
    private static boolean isSignedWord(Term shift, Term wide) {
        Expr.Cast cast = (Expr.Cast) wide.expression();
        return shift.right().constant().orElse(0) / Byte.SIZE == Integer.BYTES - 1
                && cast.operand() instanceof Expr.LocalAccess
                && !cast.explicit()
                && (cast.parent() instanceof Expr.Call
                        || (shift.right().isConstant(Integer.SIZE - Byte.SIZE)
                                && !wide.part(cast.operand()).unwidened().equals(shift)
                                && !UnsignedUses.exist(wide)
                                && wide.uses(Reach.ROUTINE).stream().noneMatch(IntShiftToLong::isPlaceInWord)));
    }

    /** A parser that is fed byte by byte counts in a field, and next tests whether the number is complete. */
    private static boolean isCountedOff(Term shift) {
        return multiply(any("count"), constant("step"))
                .match(shift.right())
                .filter(place -> place.get("count").variable().orElse(null) instanceof Field)
                .flatMap(place -> shift.neighbours().stream()
                        .filter(test -> test.expression().site().start()
                                > shift.expression().site().start())
                        .sorted(Comparator.comparingInt(
                                test -> test.expression().site().start()))
                        .flatMap(test -> equality(
                                like(place.get("count")).or(plus(like(place.get("count")), 1)), constant("end"))
                                .match(test)
                                .stream())
                        .findFirst()
                        .filter(test ->
                                test.number("end") > 0 && test.number("end") * place.number("step") < Integer.SIZE))
                .isPresent();
    }

    /** Values are not followed from so many calls, but constants that are all small show what is meant. */
    private static boolean isSmallInAllCalls(Term distance, Flow flow) {
        Expr base = LESS_A_CONSTANT
                .match(distance)
                .orElseThrow()
                .get("base")
                .unwidened()
                .expression();
        if (!(base instanceof Expr.LocalAccess read && read.isParameter())) {
            return false;
        }
        List<Expr.Call> calls = flow.wholeProgram(true).callsOf(read.routine());
        return calls.size() > MANY_CALLS
                && calls.stream()
                        .flatMap(call -> References.argumentFor(read.local(), call).stream())
                        .allMatch(argument -> flow.term(argument).localValue().max() < Integer.SIZE - 1);
    }

    /** A power of two that scales or rounds a long or ends a loop, or an int variable that is computed with, is a size that its author knew to fit. */
    private static boolean isSize(Term shift, Widening widening) {
        boolean isKeptAsInt =
                !widening.isSoleUse() || (!shift.left().is(Operator.AND) && !Widening.isAtOnce(shift.expression()));
        return widening.cast().expression().parent() instanceof Expr.Binary use
                && !use.operator().isBitwise()
                && !use.operator().isShift()
                && (isKeptAsInt
                        || (shift.left().constant().isPresent()
                                && (use.is(Operator.MULTIPLY)
                                        || use.is(Operator.DIVIDE)
                                        || use.parent() instanceof Stmt.Loop
                                        || ROUNDS.isAround(widening.cast()))));
    }

    /** All that is seen to reach the distance is small, or the program also allocates or counts up to two to its power. */
    private static boolean isTakenToBeSmall(Term shift) {
        Term distance = shift.right();
        // Methods that could be overridden and fields that others could set prove nothing, but they show what is meant.
        if (REST_OF_NARROW_WIDTH.matches(distance)
                || distance.sources(Reach.PROGRAM).stream()
                        .allMatch(source -> source.value().max() < Integer.SIZE - 1)) {
            return true;
        }
        Term base = LESS_A_CONSTANT.match(distance).orElseThrow().get("base");
        return shift.left().constant().isPresent()
                && base.usesInFile().stream().anyMatch(use -> isExponentOfIntSize(use, shift));
    }

    /** Two to the power of the operand is cast to an int, kept in an int field, allocated or counted up to. */
    private static boolean isExponentOfIntSize(Use exponent, Term shift) {
        Term power = exponent.operation().orElse(null);
        if (power == null || exponent.position().orElse(1) != 1) {
            return false;
        } else if (power.expression() instanceof Expr.Call call && JdkMethods.isArithmetic(call, "pow")) {
            return call.argument(0).written() instanceof Expr.Literal two
                    && two.value() instanceof Number number
                    && number.doubleValue() == 2
                    && call.parent() instanceof Expr.Cast cut
                    && cut.type().is(Type.Kind.INT);
        } else if (!power.is(Operator.SHIFT_LEFT) || !power.right().equals(exponent.operand())) {
            return false;
        }
        boolean isKeptAsInt = power.left().isConstant(1)
                && !power.expression().equals(shift.expression())
                && power.expression().parent() instanceof Expr.Assign store
                && store.target() instanceof Expr.FieldAccess
                && store.target().type().is(Type.Kind.INT);
        return isKeptAsInt
                || power.uses(Reach.PROGRAM).stream()
                        .anyMatch(use -> use.operand().type().is(Type.Kind.INT)
                                && (UnsignedUses.isLength(use) || use.user().parent() instanceof Stmt.Loop));
    }

    /** In {@code numberOfLeadingZeros(hash << p | 1 << p - 1)} the bit ends the count, and the top p bits index a table. */
    private static boolean isStopBit(Term shift, Term wide) {
        return shift.left().isConstant(1)
                && subtract(any("bits"), constant(1))
                        .match(shift.right())
                        .filter(place -> or(it(), shiftLeft(any(), same(place.get("bits"))))
                                .where(arithmetic("numberOfLeadingZeros", it())::isAround)
                                .isAround(wide))
                        .isPresent();
    }

    /** It is masked or clamped to an int again, compared with its long twin to detect overflow, or is an int's lower bound. */
    private static boolean isMeantAsInt(Term shift, Term wide) {
        Pattern twin = shiftLeft(same(shift.left()), same(shift.right()));
        return SignChecks.isCutBackToInt(wide)
                || CLAMPED.around(wide, Reach.ROUTINE)
                        .map(match -> match.get(Patterns.WHOLE))
                        .anyMatch(least -> CUT_AGAIN.isAround(least)
                                || least.copies(Reach.ROUTINE).stream()
                                        .anyMatch(copy -> copy.type().is(Type.Kind.INT)))
                || wide.uses(Reach.ROUTINE).stream()
                        .flatMap(use -> use.comparison().stream())
                        .anyMatch(test -> twin.matches(test.right())
                                || (shift.isConstant(Integer.MIN_VALUE)
                                        && ordering(same(test.right()), constant(Integer.MAX_VALUE))
                                                .firstOf(shift.neighbours())
                                                .isPresent()));
    }

    private static void report(Term shift, Expr.Binary code, Widening widening, Check check) {
        Optional<Witness> witness = Witnesses.shownAs(check.flow(), Type.LONG, code, sample -> {
            long distance = sample.of(code.right());
            sample.require(distance >= 0 && distance < Long.SIZE);
            return sample.of(code.left()) << distance;
        });
        if (witness.isEmpty()) {
            return;
        }
        Value distance = shift.right().value();
        // A constant that only reaches the sign bit may be meant to be negative, and a logarithm may be small in all
        // data.
        boolean isSure = distance.isConstant()
                ? distance.max() >= Integer.SIZE
                        || (shift.value().isConstant()
                                && shift.left().value().max() << distance.max() >>> Integer.SIZE > 0)
                : distance.max() == Long.SIZE - 1
                        && shift.right().sources(Reach.ROUTINE).stream()
                                .flatMap(source -> source.parts().stream())
                                .noneMatch(part -> part.as(Expr.Call.class)
                                        .filter(JdkMethods::isArithmetic)
                                        .isPresent())
                        && SignChecks.areUnderstood(shift.right().guards());
        Draft draft = check.fault(
                        code, quote(code) + " is computed in 32 bits and only then widened to a long", isSure, witness)
                .explains(code);
        if (Widening.isAtOnce(code)) {
            draft.repair(rewrite -> LongOperand.of(rewrite, code.left().written()));
        } else {
            draft.because("it becomes a long", widening.cast().expression())
                    .because("make the variables on the way long, and the shift too");
        }
    }
}
