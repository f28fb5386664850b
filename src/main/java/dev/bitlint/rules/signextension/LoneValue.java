package dev.bitlint.rules.signextension;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;

import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.analysis.sign.NarrowValues;
import dev.bitlint.analysis.sign.SignChecks;
import dev.bitlint.analysis.sign.UnsignedUses;
import dev.bitlint.analysis.storage.Element;
import dev.bitlint.analysis.storage.Sizes;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds sign bits that do harm where a widened value is used on its own. */
final class LoneValue {
    private static final Pattern NEXT_BIT = shiftRight(it(), constant(1));
    private static final Pattern MASKED = and(it(), any());

    private final Term widened;
    private final Term signed;
    private final int size;

    private LoneValue(Term widened, Term signed) {
        this.widened = widened;
        this.signed = signed;
        size = signed.type().bits();
    }

    static Optional<Smear> smearOf(Term widened, Term signed) {
        LoneValue value = new LoneValue(widened, signed);
        for (Use use : widened.uses(Reach.ROUTINE)) {
            Smear.Harm harm = use.operand().type().bits() > value.size ? value.harmAt(use) : null;
            if (harm != null
                    && widened.localValue().mayBeNegative()
                    && use.operand().localValue().mayBeNegative()) {
                Term damage = use.operation().orElse(use.operand());
                return Optional.of(new Smear(harm, widened, use.operand().expression(), damage, widened, false));
            }
        }
        return value.lengthAmongUnsigned()
                .map(room ->
                        new Smear(Smear.Harm.TAKEN_AS_UNSIGNED, widened, widened.expression(), room, widened, false));
    }

    /** The allocation that takes its length from a field of the input, where the routine reads all others as unsigned. */
    private Optional<Term> lengthAmongUnsigned() {
        if (size == Integer.SIZE || !signed.contract().has(Tag.DATA) || !isOnlyUnmaskedInput()) {
            return Optional.empty();
        }
        List<Use> uses = widened.uses(Reach.PROGRAM);
        return uses.stream()
                .filter(use -> use.operand().type().bits() > size
                        && use.operand().value().mayBeNegative()
                        && !SignChecks.isAmong(uses))
                .flatMap(use -> Sizes.allocationAt(use).stream())
                .findFirst();
    }

    private boolean isOnlyUnmaskedInput() {
        List<Term> others = widened.expression().routine().body().all(Expr.Call.class).stream()
                .filter(call -> call.type().isIntegral() && call.type().bits() < Integer.SIZE)
                .map(widened::part)
                .filter(input ->
                        input.contract().has(Tag.DATA) && !input.unwidened().equals(signed.unwidened()))
                .toList();
        return !others.isEmpty() && others.stream().allMatch(MASKED::isAround);
    }

    private Smear.@Nullable Harm harmAt(Use use) {
        if (use.comparison()
                .filter(test -> test.operator().isEquality() && isUnsignedTwin(test.right()))
                .isPresent()) {
            return Smear.Harm.NEVER_EQUAL;
        } else if (size == Integer.SIZE) {
            return null;
        }
        Term user = use.operation().orElse(null);
        if (user != null
                && use.user() instanceof Expr.Binary shift
                && shift.operator().isRightShift()) {
            if (!user.left().equals(use.operand())) {
                return null;
            } else if (shift.is(Operator.SHIFT_RIGHT)) {
                return givesIndex(user) ? Smear.Harm.TAKEN_AS_UNSIGNED : null;
            }
            return keepsSignBits(user) ? Smear.Harm.SHIFTED_DOWN : null;
        } else if (size == Byte.SIZE && user != null && use.is(Operator.XOR)) {
            return isShiftedOutBitByBit(user) ? Smear.Harm.SHIFTED_DOWN : null;
        }
        boolean isTakenAsUnsigned =
                size == Byte.SIZE && (isResultOfRead(use) || indexesFullTable(use) || isPrinted(use));
        return isTakenAsUnsigned ? Smear.Harm.TAKEN_AS_UNSIGNED : null;
    }

    /** A value that is masked to, or documented as, an unsigned number of the same size. */
    private boolean isUnsignedTwin(Term other) {
        return (other.is(Operator.AND) || other.contract().has(Tag.HASH))
                && other.localValue().min() == 0
                && other.value().max() == Value.allBits(size);
    }

    private boolean keepsSignBits(Term shift) {
        OptionalLong distance = shift.right().constant();
        if (distance.isEmpty()) {
            // A field that is cut out at a varying place has a mask of matching, but unknown, width.
            return !and(it(), any()).isAround(shift) && UsedBits.any(shift, -1L << size, Reach.PROGRAM);
        }
        // A shift past all of the value's own bits just asks for the sign.
        int kept = size - (int) distance.getAsLong();
        List<Term> copies = shift.copies(Reach.ROUTINE);
        return kept > 0
                && kept < size
                && !isCountedOut(shift, copies)
                && UsedBits.any(
                        shift,
                        -1L << kept,
                        Reach.PROGRAM,
                        use -> copies.contains(use.operand()) && Smear.isHarmlessTest(use, kept - 1));
    }

    /** A loop that takes bits off the low end, and does not go on until none is left, stops before the sign arrives there. */
    private static boolean isCountedOut(Term shift, List<Term> copies) {
        return copies.contains(shift.left())
                && shift.uses(Reach.ROUTINE).stream()
                        .allMatch(use -> use.is(Operator.AND) || use.operand().equals(shift.left()));
    }

    private static boolean givesIndex(Term shift) {
        return shift.uses(Reach.ROUTINE).stream()
                .anyMatch(use -> UnsignedUses.isIndex(use)
                        && use.operand().sources(Reach.ROUTINE).contains(shift)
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
    private static boolean isResultOfRead(Use use) {
        Routine routine = use.user().routine();
        return use.user() instanceof Stmt.Return
                && !use.user().isInClosure()
                && routine.name().equals("read")
                && routine.parameters().isEmpty()
                && routine.unit().isSubtype(routine.owner(), "java.io.InputStream")
                && use.operand().value().max() >= 0;
    }

    private boolean indexesFullTable(Use use) {
        return Element.pickedAt(use)
                        .filter(entry -> entry.hasLength(1 << Byte.SIZE))
                        .isPresent()
                && signed.sources(Reach.PROGRAM).stream().anyMatch(NarrowValues::isData);
    }

    /** A field or a result may be a small code, the text of an exception need not be neat, and digits may be cut down later. */
    private boolean isPrinted(Use use) {
        return use.contract().has(Tag.UNSIGNED)
                && use.user().routine().equals(widened.expression().routine())
                && signed.sources(Reach.ROUTINE).stream()
                        .anyMatch(source -> !(source.expression() instanceof Expr.Call
                                || source.expression() instanceof Expr.FieldAccess))
                && use.user().enclosing(Stmt.Throw.class).isEmpty()
                && !isCutDown(use.operation().orElseThrow());
    }

    private static boolean isCutDown(Term digits) {
        return digits.uses(Reach.ROUTINE).stream()
                .flatMap(use -> use.user() instanceof Expr.Opaque text
                        ? use.operand().part(text).uses(Reach.ROUTINE).stream()
                        : Stream.of(use))
                .anyMatch(use ->
                        use.user() instanceof Expr.Call call && call.name().equals("substring"));
    }
}
