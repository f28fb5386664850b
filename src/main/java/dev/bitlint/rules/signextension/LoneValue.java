package dev.bitlint.rules.signextension;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.arithmetic;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.element;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.like;
import static dev.bitlint.analysis.pattern.Patterns.narrowed;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.ordering;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.analysis.pattern.Patterns.varying;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Relation;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.analysis.sign.NarrowValues;
import dev.bitlint.analysis.sign.Negativity;
import dev.bitlint.analysis.sign.OutsideInput;
import dev.bitlint.analysis.sign.SignChecks;
import dev.bitlint.analysis.sign.UnsignedUses;
import dev.bitlint.analysis.sign.Widening;
import dev.bitlint.analysis.storage.Element;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds sign bits that do harm where a widened value is used on its own. */
final class LoneValue {
    private static final Pattern NEXT_BIT = shiftRight(it(), constant(1));

    /** A field that is held against a limit is not expected to use all its bits. */
    private static final Pattern RANGE_CHECK =
            ordering(it().or(add(it(), constant("step"))).or(subtract(it(), constant("step"))), varying("limit"));

    private final Flow flow;
    private final Term widened;
    private final Term signed;
    private final int size;
    private final boolean isUnsigned;

    private LoneValue(Flow flow, Term widened, Term signed) {
        this.flow = flow;
        this.widened = widened;
        this.signed = signed;
        size = signed.type().bits();
        isUnsigned = Negativity.isDeclaredUnsigned(signed);
    }

    static Optional<Smear> smearOf(Flow flow, Term widened, Term signed, List<Use> uses) {
        LoneValue value = new LoneValue(flow, widened, signed);
        for (Use use : uses) {
            Smear.Harm harm = use.operand().type().bits() > value.size ? value.harmAt(use) : null;
            if (harm != null
                    && widened.localValue().mayBeNegative()
                    && use.operand().localValue().mayBeNegative()) {
                Term damage = use.operation().orElse(use.operand());
                return Optional.of(new Smear(harm, widened, use.operand().expression(), damage, widened, false));
            }
        }
        return new SignedLength(flow, widened, signed)
                .allocation()
                .map(room ->
                        new Smear(Smear.Harm.TAKEN_AS_UNSIGNED, widened, widened.expression(), room, widened, false));
    }

    private Smear.@Nullable Harm harmAt(Use use) {
        if (use.comparison()
                .filter(test -> test.operator().isEquality()
                        && isUnsignedTwin(test.right())
                        && !test.right().involves(test.left()))
                .isPresent()) {
            return Smear.Harm.NEVER_EQUAL;
        } else if (isDeclaredUnsigned(use)) {
            return Smear.Harm.TAKEN_AS_UNSIGNED;
        } else if (size == Integer.SIZE) {
            return isBitOfHalf() && UsedBits.any(widened, Widening.HIGH_HALF, Reach.PROGRAM)
                    ? Smear.Harm.TAKEN_AS_UNSIGNED
                    : null;
        } else if (isUnderWideMask(use)) {
            return Smear.Harm.PASSES_MASK;
        } else if (losesTopBitOnly(use)) {
            return Smear.Harm.OUTLIVES_TOP_BIT;
        }
        Term user = use.operation().orElse(null);
        if (user != null
                && use.user() instanceof Expr.Binary shift
                && shift.operator().isRightShift()) {
            if (!user.left().equals(use.operand())) {
                return null;
            } else if (shift.is(Operator.SHIFT_RIGHT)) {
                return size == Byte.SIZE && givesIndex(user) && isInput()
                        ? Smear.Harm.TAKEN_AS_UNSIGNED
                        : isTopField(user) ? Smear.Harm.TOP_FIELD : null;
            }
            return keepsSignBits(user) && !isKeptByOthers() ? Smear.Harm.SHIFTED_DOWN : null;
        } else if (size == Byte.SIZE && user != null && use.is(Operator.XOR)) {
            return isShiftedOutBitByBit(user) ? Smear.Harm.SHIFTED_DOWN : null;
        }
        boolean isTakenAsUnsigned = size == Byte.SIZE
                && (isResultOfRead(use) || indexesFullTable(use) || isPrinted(use) || MapKeys.areUnsignedAt(flow, use));
        return isTakenAsUnsigned ? Smear.Harm.TAKEN_AS_UNSIGNED : null;
    }

    /** It is read, or cut from bits. A byte in a table or a variable that is shifted to give an index holds a small state. */
    private boolean isInput() {
        return signed.sources(Reach.PROGRAM).stream()
                .anyMatch(source -> OutsideInput.isRead(source)
                        || source.expression() instanceof Expr.Cast
                        || (source.expression() instanceof Expr.LocalAccess && OutsideInput.reaches(flow, source)));
    }

    /** A constant is shifted knowingly, and a field that only other files set shows nothing of its range. */
    private boolean isKeptByOthers() {
        return signed.sources(Reach.PROGRAM).stream()
                .allMatch(source -> source.expression() instanceof Expr.FieldAccess
                        || source.constant().isPresent());
    }

    private boolean isDeclaredUnsigned(Use use) {
        return isUnsigned
                && UsedBits.any(
                        use.operand(),
                        -1L << size,
                        Reach.PROGRAM,
                        test -> Smear.isHarmlessTest(test, size - 1) || meetsItsLike(test));
    }

    /** Values that have their signs alike are still equal, and still in order for {@code compareUnsigned}. */
    private boolean meetsItsLike(Use use) {
        Predicate<Term> isAlike = other -> other.type().bits() > size
                && other.unwidened().type().is(signed.type().kind());
        if (use.user() instanceof Expr.Call) {
            return use.operation().orElseThrow().operands().stream()
                            .filter(isAlike)
                            .count()
                    > 1;
        }
        return use.comparison()
                .filter(test -> test.operator().isEquality()
                        && (isAlike.test(test.right())
                                || test.right().constant().orElse(0) < 0))
                .isPresent();
    }

    /** One bit that was picked from the lower half of a long. */
    private boolean isBitOfHalf() {
        return arithmetic("highestOneBit", narrowed(any()))
                .or(arithmetic("lowestOneBit", narrowed(any())))
                .matches(signed);
    }

    /** A mask that is there to remove the sign, but is made for a wider type. */
    private boolean isUnderWideMask(Use use) {
        long mask = use.is(Operator.AND) ? use.other().orElseThrow().constant().orElse(0) : 0;
        return mask > Value.allBits(size)
                && (mask == 0xFFFF || mask == Integer.MAX_VALUE || mask == Value.allBits(Integer.SIZE))
                && use.operand().unwidened().equals(signed.unwidened())
                && signed.sources(Reach.ROUTINE).stream().anyMatch(NarrowValues::isData)
                && use.operation().orElseThrow().uses(Reach.ROUTINE).stream()
                        .anyMatch(next -> next.user() instanceof Stmt.Return
                                || next.is(Operator.OR)
                                || next.is(Operator.SHIFT_LEFT)
                                || UnsignedUses.isIndex(next))
                && UsedBits.any(use.operation().orElseThrow(), -1L << size, Reach.PROGRAM);
    }

    /** A mask such as {@code ~0x80} clears the top bit as a flag, and keeps all its copies. */
    private boolean losesTopBitOnly(Use use) {
        long mask = use.is(Operator.AND) ? use.other().orElseThrow().constant().orElse(0) : 0;
        return mask >> (size - 1) == -2
                && (mask & Value.allBits(size)) != 0
                && use.operand().unwidened().equals(signed.unwidened())
                && UsedBits.any(use.operation().orElseThrow(), -1L << size, Reach.PROGRAM);
    }

    /** The top bit of a byte of input, or a top field whose neighbour is masked out of the same byte. */
    private boolean isTopField(Term shift) {
        int distance = (int) shift.right().constant().orElse(0);
        return size == Byte.SIZE
                && distance > 0
                && distance < size
                && shift.left().unwidened().equals(signed.unwidened())
                && (distance == size - 1
                        || and(like(signed), constant(Value.allBits(distance)))
                                .firstOf(shift.neighbours())
                                .isPresent())
                && signed.contract().has(Tag.DATA)
                && signed.guards().isEmpty()
                && UsedBits.any(
                        shift,
                        -1L << (size - distance),
                        Reach.PROGRAM,
                        use -> use.comparison().isPresent()
                                || use.is(Operator.XOR)
                                || (distance == size - 1 && use.is(Operator.AND)))
                && !SignChecks.isAmong(shift.uses(Reach.ROUTINE));
    }

    /** A value that is masked to, or documented as, an unsigned number of the same size. */
    private boolean isUnsignedTwin(Term other) {
        return (other.is(Operator.AND) || other.contract().has(Tag.HASH))
                && other.localValue().min() == 0
                && other.localValue().max() == Value.allBits(size)
                && widened.localValue().mayBeNegative()
                && other.value().max() == Value.allBits(size);
    }

    private boolean keepsSignBits(Term shift) {
        OptionalLong distance = shift.right().constant();
        if (distance.isEmpty()) {
            // A field that is cut out at a varying place has a mask of matching, but unknown, width.
            return !and(it(), any()).isAround(shift)
                    && (signed.sources(Reach.ROUTINE).stream().anyMatch(NarrowValues::isData)
                            || or(it(), any()).isAround(shift)
                            || shift.copies(Reach.ROUTINE).stream()
                                    .anyMatch(copy -> copy.type().bits() == size))
                    && UsedBits.any(shift, -1L << size, Reach.PROGRAM);
        }
        // A shift past all of the value's own bits just asks for the sign.
        int kept = size - (int) distance.getAsLong();
        List<Term> copies = shift.copies(Reach.ROUTINE);
        return kept > 0
                && kept < size
                && !isCountedOut(shift, copies)
                && !RANGE_CHECK.isAround(shift)
                && UsedBits.any(shift, -1L << kept, Reach.PROGRAM, use -> isHarmlessChoice(use, shift, kept));
    }

    /** A comparison or a {@code switch} shows harm only by a constant that the field would equal if it had no sign. */
    private static boolean isHarmlessChoice(Use use, Term field, int bits) {
        Stream<Term> others = use.user() instanceof Stmt.Switch choice
                ? choice.cases().stream()
                        .flatMap(branch -> branch.labels().stream())
                        .map(use.operand()::part)
                : use.comparison().map(Relation::right).stream();
        return (use.user() instanceof Stmt.Switch || use.comparison().isPresent())
                && use.operand().sources(Reach.ROUTINE).stream()
                        .anyMatch(source -> source.uncast().equals(field))
                && others.noneMatch(other -> other.constant().orElse(0) >>> (bits - 1) == 1);
    }

    /** A loop that takes bits off the low end, and does not go on until none is left, stops before the sign arrives there. */
    private static boolean isCountedOut(Term shift, List<Term> copies) {
        return copies.contains(shift.left())
                && shift.uses(Reach.ROUTINE).stream()
                        .allMatch(use -> use.is(Operator.AND) || use.operand().equals(shift.left()));
    }

    /** The table has an entry for each value of the field, also for those with the top bit. */
    private static boolean givesIndex(Term shift) {
        long values = 1L << Byte.SIZE >> shift.right().constant().orElse(0);
        return shift.uses(Reach.ROUTINE).stream()
                .anyMatch(use -> Element.pickedAt(use)
                                .filter(entry -> entry.container().length().min() >= values)
                                .isPresent()
                        && use.operand().sources(Reach.ROUTINE).stream()
                                .anyMatch(index -> index.uncast().equals(shift))
                        && use.operand().localValue().mayBeNegative());
    }

    /** As a CRC does with each byte that it takes in: an inner loop shifts the register round by round. */
    private static boolean isShiftedOutBitByBit(Term mix) {
        return NEXT_BIT.around(mix, Reach.ROUTINE)
                        .map(match -> match.get(Patterns.WHOLE))
                        .anyMatch(shift -> shift.left().unwidened().type().bits() > Byte.SIZE
                                && shift.seenFrom(mix.expression().routine())
                                        .orElse(shift.expression())
                                        .enclosingLoop()
                                        .filter(loop -> !loop.contains(mix.expression()))
                                        .isPresent())
                && UsedBits.any(mix, -1L << Byte.SIZE, Reach.PROGRAM);
    }

    /** A stream's {@code read()} must give 0 to 255, since -1 means the end. A branch that returns only negatives means that. */
    private boolean isResultOfRead(Use use) {
        Routine routine = use.user().routine();
        return use.user() instanceof Stmt.Return
                && !use.user().isInClosure()
                && routine.name().equals("read")
                && routine.parameters().isEmpty()
                && routine.unit().isSubtype(routine.owner(), "java.io.InputStream")
                && widened.value().max() >= 0;
    }

    private boolean indexesFullTable(Use use) {
        return Element.pickedAt(use)
                        .filter(entry -> entry.hasLength(1 << Byte.SIZE))
                        .isPresent()
                && signed.sources(Reach.PROGRAM).stream()
                        .anyMatch(source -> NarrowValues.isData(source) && !isHomeMade(source))
                && use.operation().filter(LoneValue::isTrustedDigit).isEmpty();
    }

    /** A letter of a literal, or an element of an array that the class makes and fills with numbers of its own. */
    private boolean isHomeMade(Term source) {
        Term array = source.expression() instanceof Expr.ArrayAccess
                ? source.left()
                : source.expression() instanceof Expr.LocalAccess read
                                && read.local().declaration() instanceof Stmt.ForEach loop
                        ? source.part(loop.source())
                        : null;
        return array != null
                && array.sources(Reach.PROGRAM).stream()
                        .allMatch(made -> made.expression() instanceof Expr.NewArray
                                ? array.variable().orElse(null) instanceof Field field
                                        && field.has(Trait.PRIVATE)
                                        && array.usesInFile().stream().allMatch(this::letsNoInputIn)
                                : made.target()
                                        .filter(text ->
                                                text.unwidened(Reach.PROGRAM).expression() instanceof Expr.Literal)
                                        .isPresent());
    }

    private boolean letsNoInputIn(Use array) {
        return array.user() instanceof Expr.ArrayLength
                || (array.user() instanceof Expr.ArrayAccess element
                        && !(element.parent() instanceof Expr.Assign store
                                && store.target().is(element)
                                && OutsideInput.reaches(flow, array.operand().part(store.value()))));
    }

    /** The table marks bad digits, but this entry goes into a word untested: the decoder takes its input to be valid. */
    private static boolean isTrustedDigit(Term entry) {
        return entry.expression() instanceof Expr.ArrayAccess
                && entry.expression().withCasts().parent() instanceof Expr.Binary join
                && (join.is(Operator.SHIFT_LEFT) || join.is(Operator.OR))
                && ordering(element(like(entry.left()), any()), constant(0))
                        .firstOf(entry.neighbours())
                        .isPresent();
    }

    /** A field or a result may be a small code, the text of a failure need not be neat, and digits may be cut down later. */
    private boolean isPrinted(Use use) {
        return use.contract().has(Tag.UNSIGNED)
                && use.user().routine().equals(widened.expression().routine())
                && signed.sources(Reach.ROUTINE).stream()
                        .anyMatch(source -> source.expression() instanceof Expr.ArrayAccess
                                || source.expression() instanceof Expr.LocalAccess)
                && use.user().enclosing(Stmt.Throw.class).isEmpty()
                && use.user().enclosing(Stmt.Assert.class).isEmpty()
                && !isCutDown(use.operation().orElseThrow());
    }

    /** The routine takes a part of some text that is made of the digits. */
    private static boolean isCutDown(Term digits) {
        List<Term> texts = new ArrayList<>(List.of(digits));
        for (int at = 0; at < texts.size(); at++) {
            for (Use use : texts.get(at).uses(Reach.ROUTINE)) {
                Term text = use.operation()
                        .filter(made -> made.type().equals(digits.type()))
                        .orElse(null);
                if (text != null
                        && text.target().isPresent()
                        && text.operands().stream()
                                .anyMatch(place -> place.type().isIntegral())) {
                    return true;
                } else if (text != null && !texts.contains(text)) {
                    texts.add(text);
                }
            }
        }
        return false;
    }
}
