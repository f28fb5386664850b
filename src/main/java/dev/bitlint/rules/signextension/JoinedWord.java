package dev.bitlint.rules.signextension;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.element;
import static dev.bitlint.analysis.pattern.Patterns.fromSource;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.like;
import static dev.bitlint.analysis.pattern.Patterns.multiply;
import static dev.bitlint.analysis.pattern.Patterns.narrowed;
import static dev.bitlint.analysis.pattern.Patterns.powerOfTwo;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.xor;

import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.analysis.provenance.Piece;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.analysis.sign.NarrowValues;
import dev.bitlint.analysis.sign.Negativity;
import dev.bitlint.analysis.sign.SignChecks;
import dev.bitlint.analysis.sign.UnsignedUses;
import dev.bitlint.analysis.storage.Element;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Role;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/** A word that is joined from fields, one of which is a signed value that was widened without a mask. */
final class JoinedWord {
    private static final int MOST_STEPS = 40;
    private static final long TOP_BITS_OF_BYTES = 0x8080_8080_8080_8080L;
    private static final Pattern PLACING = shiftLeft(any("field"), any("distance"))
            .or(multiply(any("field"), powerOfTwo("bits")).when(match -> match.number("bits") % Byte.SIZE == 0));

    /** The widened value on its way up to its place. If a distance varies, {@code start} is a lower bound. */
    private record Placed(Term term, int start, boolean varies) {}

    private final Provenance provenance = Provenance.byValues(Term::localValue);
    private final Term signed;
    private final Placed placed;
    private final Use first;
    private final Term join;
    private final int size;

    /** The lowest position that holds a copy of the sign. */
    private final int top;

    private final Set<Term> seen = new HashSet<>();
    private final List<Piece> others = new ArrayList<>();

    /** Those of the others that meet this field on every path. */
    private final List<Piece> sureOthers = new ArrayList<>();

    private Term whole;

    private JoinedWord(Term signed, Placed placed, Use first) {
        this.signed = signed;
        this.placed = placed;
        this.first = first;
        join = first.operation().orElseThrow();
        size = signed.type().bits();
        top = placed.start() + size;
        whole = join;
        seen.add(placed.term());
        gatherFrom(first, true);
    }

    static Optional<Smear> smearOf(Term widened, Term signed, List<Use> uses) {
        List<Placed> pending = new ArrayList<>(List.of(new Placed(widened, 0, false)));
        for (int at = 0; at < pending.size() && at < MOST_STEPS; at++) {
            Placed placed = pending.get(at);
            for (Use use : at == 0 ? uses : placed.term().uses(Reach.ROUTINE)) {
                if (isJoin(use) && use.other().orElseThrow().constant().orElse(0) == 0) {
                    Optional<Smear> smear =
                            mayBeField(signed, use) && widened.localValue().mayBeNegative()
                                    ? new JoinedWord(signed, placed, use).smear(widened)
                                    : Optional.empty();
                    if (smear.isPresent()) {
                        return smear;
                    } else if (placed.start() == 0 && isFoldOfBytes(signed, use)) {
                        pending.add(new Placed(use.operation().orElseThrow(), 0, placed.varies()));
                    }
                } else {
                    movedUp(placed, use).ifPresent(pending::add);
                }
            }
        }
        return Optional.empty();
    }

    /** The xor of signed bytes is a signed byte again. */
    private static boolean isFoldOfBytes(Term signed, Use use) {
        return signed.type().is(Type.Kind.BYTE)
                && use.is(Operator.XOR)
                && isOfBytes(use.operation().orElseThrow());
    }

    private static boolean isOfBytes(Term fold) {
        return fold.unwidened().type().is(Type.Kind.BYTE)
                || (fold.is(Operator.XOR) && isOfBytes(fold.left()) && isOfBytes(fold.right()));
    }

    /** Most ints that meet a long are plain terms of a sum, which needs no evaluation to tell. */
    private static boolean mayBeField(Term signed, Use join) {
        return signed.type().bits() < Integer.SIZE
                || join.is(Operator.OR)
                || (join.is(Operator.ADD)
                        && PLACING.firstOf(join.other().orElseThrow().parts()).isPresent());
    }

    private static boolean isJoin(Use use) {
        return (use.is(Operator.OR) || use.is(Operator.XOR) || use.is(Operator.ADD))
                && use.operand().type().isIntegral();
    }

    private static Optional<Placed> movedUp(Placed placed, Use use) {
        return use.operation()
                .filter(operation -> use.user() instanceof Expr.Binary)
                .flatMap(operation -> PLACING.when(match -> match.get("field").equals(use.operand()))
                        .match(operation)
                        .map(match -> {
                            OptionalLong by = match.find("distance")
                                    .map(Term::constant)
                                    .orElseGet(() -> OptionalLong.of(match.number("bits")));
                            int distance =
                                    (int) by.orElse(0) & (operation.type().width() - 1);
                            return new Placed(operation, placed.start() + distance, placed.varies() || by.isEmpty());
                        }));
    }

    /** Climbs to the last join, in this statement or a later one, and takes the other operand of each apart. */
    private void gatherFrom(Use use, boolean isSure) {
        Term next = use.operation().orElseThrow();
        if (seen.size() < MOST_STEPS && seen.add(next)) {
            whole = next;
            addPiecesOf(use.other().orElseThrow(), isSure);
            next.uses(Reach.ROUTINE).stream()
                    .filter(JoinedWord::isJoin)
                    .forEach(later -> gatherFrom(later, isSure && hasOneSource(later.operand())));
        }
    }

    private static boolean hasOneSource(Term value) {
        return value.sources(Reach.ROUTINE).size() == 1;
    }

    /** Provenance stops where paths meet, so the pieces that each path has joined are read one by one. */
    private void addPiecesOf(Term operand, boolean isSure) {
        for (Term source : operand.sources(Reach.ROUTINE)) {
            if (seen.size() < MOST_STEPS && seen.add(source)) {
                for (Piece piece : provenance.joined(source)) {
                    others.add(piece);
                    if (isSure && hasOneSource(operand)) {
                        sureOthers.add(piece);
                    }
                    if (piece.to() == 0
                            && !piece.term().equals(source)
                            && piece.term().sources(Reach.ROUTINE).size() > 1) {
                        addPiecesOf(piece.term(), false);
                    }
                }
            }
        }
    }

    private Optional<Smear> smear(Term widened) {
        if (top >= whole.type().width() || isNarrowerThanItsType() || isLetter()) {
            return Optional.empty();
        }
        boolean covers = fieldsAbove().findAny().isPresent() || isFilledByLoop();
        boolean surelyCovers = fieldsAbove().anyMatch(sureOthers::contains);
        if (!(covers || isUnsignedTop())
                || (!surelyCovers && isSignedByChoice())
                || !isMeantAsWord()
                || !doesHarm()
                || isKeyOfLetters()) {
            return Optional.empty();
        }
        boolean looksForgotten = surelyCovers
                && size == Byte.SIZE
                && signed.as(Expr.ArrayAccess.class).isPresent()
                && hasMaskedField()
                && signed.guardsOn(signed.left()).stream()
                        .allMatch(guard -> guard.kind() == Guard.Kind.CALL
                                || (!(guard.test().expression() instanceof Expr.Call)
                                        && element(any(), any())
                                                .firstOf(guard.test().parts())
                                                .isEmpty()));
        Smear.Harm above = join.is(Operator.ADD) ? Smear.Harm.BORROWS : Smear.Harm.OVER_FIELD;
        Smear.Harm harm = covers ? above : Smear.Harm.MAKES_NEGATIVE;
        return Optional.of(new Smear(harm, widened, first.operand().expression(), join, whole, looksForgotten));
    }

    /** Another path puts the same value in the same place with a mask, so here it is the top of a signed word. */
    private boolean isSignedByChoice() {
        Pattern masked = fromSource(Reach.ROUTINE, and(same(signed), constant(Value.allBits(size))));
        return placed.term().is(Operator.SHIFT_LEFT)
                && shiftLeft(masked, like(placed.term().right()))
                        .firstOf(join.neighbours())
                        .isPresent();
    }

    /** A byte at a fixed place of a string, or one that is cut from a char, is a letter of a tag such as {@code RIFF}. */
    private boolean isLetter() {
        return element(
                        Patterns.node(
                                Expr.Call.class, call -> call.method().owner().is("java.lang.String")),
                        constant("place"))
                .or(narrowed(any().where(letter -> letter.type().is(Type.Kind.CHAR) && size == Byte.SIZE)))
                .matches(signed);
    }

    /** A word that is only matched against ASCII tags matches none if it has a negative byte, masked or not. */
    private boolean isKeyOfLetters() {
        List<Use> uses = whole.uses(Reach.PROGRAM).stream()
                .filter(use -> use.operation().filter(seen::contains).isEmpty())
                .toList();
        return size == Byte.SIZE && !uses.isEmpty() && uses.stream().allMatch(JoinedWord::matchesLetters);
    }

    private static boolean matchesLetters(Use use) {
        if (use.user() instanceof Stmt.Switch choice) {
            return choice.cases().stream()
                    .flatMap(branch -> branch.labels().stream())
                    .allMatch(label -> isLetters(use.operand().part(label)));
        }
        return use.comparison()
                .filter(test -> test.operator().isEquality() && isLetters(test.right()))
                .isPresent();
    }

    private static boolean isLetters(Term tag) {
        return (tag.constant().orElse(-1) & TOP_BITS_OF_BYTES) == 0;
    }

    /** Another field starts within this one. */
    private boolean isNarrowerThanItsType() {
        return !placed.varies()
                && others.stream()
                        .anyMatch(
                                other -> other.from() < other.to() && placed.start() < other.to() && other.to() < top);
    }

    /** Those that leave this field's place free. In a sum or an xor, no other may have that place, and one must start right above it. */
    private Stream<Piece> fieldsAbove() {
        long place = Value.allBits(size) << placed.start();
        if (join.is(Operator.OR)) {
            // A count that is set into a cleared place is known to fit it.
            return others.stream()
                    .filter(other -> other.positions() >>> top != 0 && (other.positions() & place) == 0)
                    .filter(other -> other.from() < other.to() || !signed.isNamedAs(Role.COUNT, Reach.ROUTINE));
        }
        boolean isTaken = !placed.varies() && others.stream().anyMatch(other -> other.positions() == place);
        return others.stream().filter(other -> !isTaken && other.to() == top && PLACING.matches(other.term()));
    }

    /** Each round of a loop joins a field at a new place, a whole number of fields along. */
    private boolean isFilledByLoop() {
        return placed.varies()
                && size < Integer.SIZE
                && first.other().orElseThrow().sources(Reach.ROUTINE).contains(join)
                && placed.term().right().value().trailingZeros() >= Integer.numberOfTrailingZeros(size);
    }

    /** A first field that a loop moves up round by round may well end at the very top. */
    private boolean isUnsignedTop() {
        boolean isMovedByLoop = !placed.term().involves(signed);
        return size < Integer.SIZE
                && placed.start() > 0
                && top % Byte.SIZE == 0
                && top < placed.term().type().width()
                && !isMovedByLoop
                && !(signed.definition().expression() instanceof Expr.Cast)
                && hasFieldOfItsSize()
                && (join.is(Operator.XOR) || UnsignedUses.exist(whole))
                && !picksFromFewEntries();
    }

    /** An index needs the top bit only if its table is seen to be that long. */
    private boolean picksFromFewEntries() {
        return join.uses(Reach.ROUTINE).stream().noneMatch(UnsignedUses::isLength)
                && whole.uses(Reach.ROUTINE).stream()
                        .flatMap(use -> Element.pickedAt(use).stream())
                        .anyMatch(entry -> entry.container().length().min() < 1L << top);
    }

    /** A sum or an xor loses nothing, so it takes more to show that a word was meant, and a hash is as good either way. */
    private boolean isMeantAsWord() {
        if (join.is(Operator.OR)) {
            return size == Integer.SIZE ? LowHalves.mayBeNegative(signed, fieldsAbove()) : !isSmallCode();
        } else if (size == Integer.SIZE) {
            return Negativity.of(signed)
                    .filter(reason -> reason.is(Negativity.Kind.TOP_BIT))
                    .isPresent();
        }
        return (hasMaskedField() && !isMixedIn())
                || (join.is(Operator.ADD)
                        && size == Byte.SIZE
                        && !mayBeDisplacement()
                        && !add(it(), constant(-Byte.MIN_VALUE)).isAround(join)
                        && UnsignedUses.namesGivenTo(whole).noneMatch(Role.HASH::isMentionedBy));
    }

    /** It is xored into a full word along with other values that keep their signs, as a hash takes in its last bytes. */
    private boolean isMixedIn() {
        Pattern state = any().where(word -> word.unwidened().type().bits() >= Integer.SIZE
                && word.localValue().mayBeNegative());
        Pattern bare = any().where(field -> field.unwidened().type().bits() == size);
        return xor(xor(state, bare), any()).matches(join);
    }

    /** A value that no data is seen to reach holds a kind or a tag, if it is packed below a wider number or among fields of other sizes. */
    private boolean isSmallCode() {
        boolean isShiftedIn = others.stream()
                .anyMatch(other -> other.source().sources(Reach.ROUTINE).contains(join)
                        || whole.targets().stream().anyMatch(other.source()::isAlike));
        boolean isOffGrid = placed.start() % Byte.SIZE != 0 || (placed.start() > 0 && !hasFieldOfItsSize());
        boolean isInSight = signed.variable().isPresent()
                || signed.trail(Reach.ROUTINE).stream()
                        .anyMatch(copy -> copy.expression() instanceof Expr.Call call
                                && call.method().routine().isPresent());
        return (isOffGrid
                        ? isInSight
                        : signed.variable().isPresent()
                                && !isShiftedIn
                                && fieldsAbove().allMatch(other -> other.from() < other.to())
                                && !hasFieldOfItsSize())
                && signed.value().max() >= 0
                && signed.sources(Reach.PROGRAM).stream().noneMatch(NarrowValues::isData);
    }

    private boolean hasFieldOfItsSize() {
        return hasMaskedField()
                || others.stream().anyMatch(other -> other.source().type().bits() <= Short.SIZE);
    }

    private boolean hasMaskedField() {
        return others.stream().anyMatch(other -> {
            Term field =
                    PLACING.match(other.term()).map(match -> match.get("field")).orElse(other.term());
            long bits = field.localValue().possibleOnes();
            return bits == 0xFF || bits == 0xFFFF;
        });
    }

    /** A byte parameter that is added to a scaled int, and not to other bytes, is a signed distance. */
    private boolean mayBeDisplacement() {
        return signed.as(Expr.LocalAccess.class)
                        .filter(Expr.LocalAccess::isParameter)
                        .isPresent()
                && fieldsAbove()
                        .anyMatch(other -> other.source().type().bits() > Byte.SIZE
                                && !other.source().sources(Reach.ROUTINE).contains(join));
    }

    /** A decoder may let the -1 of a bad digit cover the word on purpose, and then test the word's sign. */
    private boolean doesHarm() {
        boolean isErrorFlag = (signed.as(Expr.ArrayAccess.class).isEmpty() || NarrowValues.isLookedUp(signed))
                && SignChecks.isAmong(whole.uses(Reach.ROUTINE));
        List<Term> copies = placed.varies() ? List.of() : whole.copies(Reach.ROUTINE);
        return !isErrorFlag
                && first.operand().value().mayBeNegative()
                && UsedBits.any(
                        first.operand(),
                        -1L << top,
                        Reach.PROGRAM,
                        use -> (copies.contains(use.operand()) && Smear.isHarmlessTest(use, top - 1))
                                || asksForAnySign(use));
    }

    private boolean asksForAnySign(Use use) {
        return size == Byte.SIZE
                && use.is(Operator.AND)
                && use.other().orElseThrow().constant().orElse(0)
                        == Value.wrap(use.operand().type().bits(), TOP_BITS_OF_BYTES);
    }
}
