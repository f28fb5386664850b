package dev.bitlint.rules.layout;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.rules.layout.Fields.bits;
import static dev.bitlint.rules.layout.Fields.label;

import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.provenance.Drawing;
import dev.bitlint.analysis.provenance.Piece;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Fields of one size that a routine takes out of a word, such as its bytes or its hex digits. */
record Grid(Check check, Routine routine, Term word, List<Piece> fields) {
    /** Says whether it found a fault. */
    boolean inspect() {
        Optional<Piece> stray = fields.stream().filter(this::isOneOff).findFirst();
        stray.ifPresent(this::report);
        return stray.isPresent() || checkDigits() || checkHalves();
    }

    /** Digits of fewer bits than a byte, evenly spaced from bit 0, of which one below the top is a bit short. */
    private boolean checkDigits() {
        int count = fields.size();
        int step = fields.get(count - 2).from();
        List<Piece> shorter =
                fields.stream().skip(1).filter(field -> field.size() != step).toList();
        if (count < 3
                || step < 4
                || step >= Byte.SIZE
                || IntStream.range(0, count).anyMatch(at -> fields.get(at).from() != (count - 1 - at) * step)
                || shorter.size() != 1
                || shorter.get(0).size() != step - 1) {
            return false;
        }
        Piece digit = shorter.get(0);
        long lost = 1L << (digit.from() + digit.size());
        if (Mentions.usesOf(word).stream()
                .anyMatch(
                        use -> use.is(Operator.AND) && use.other().orElseThrow().isConstant(lost))) {
            return false;
        }
        placeOf(digit)
                .ifPresent(place -> check.warning(
                                place,
                                quote(word.expression()) + " is taken apart in steps of " + step + " bits, but "
                                        + label(digit) + " drops " + bits(lost))
                        .drawing(
                                "the mask is one bit short",
                                draw().marks("never taken", lost).lines()));
        return true;
    }

    /** It begins one bit above a multiple of its size, where all the others of that size begin on one. */
    private boolean isOneOff(Piece stray) {
        int size = stray.to() == 0 && stray.from() > 2 ? maskSize(stray) : 0;
        if (stray.from() <= size || size < 2 || stray.from() % size != 1) {
            return false;
        }
        List<Piece> others =
                fields.stream().filter(other -> !other.equals(stray)).toList();
        // The top digit has what bits are left.
        long peers = others.stream()
                .filter(other -> other.size() == size || (size > 4 && size < Byte.SIZE && other.equals(fields.get(0))))
                .count();
        long skipped = 1L << (stray.from() - 1);
        boolean isCutShort = stray.size() < size;
        boolean overlaps = others.stream().anyMatch(other -> (other.sourceBits() & stray.sourceBits()) != 0);
        return peers
                        >= (size == Byte.SIZE || (size == 4 && (isCutShort || overlaps))
                                ? 1
                                : overlaps || isCutShort ? 2 : 3)
                && others.stream().allMatch(other -> other.from() % size == 0 && (other.sourceBits() & skipped) == 0)
                && Mentions.usesOf(word).stream().noneMatch(use -> isTested(use, skipped));
    }

    private static boolean isTested(Use use, long bit) {
        return use.is(Operator.AND)
                && use.other().orElseThrow().constant().stream()
                        .anyMatch(mask -> Long.bitCount(mask) < Byte.SIZE && (mask & bit) != 0);
    }

    /** The size that its mask gives it, which is more than it has if it reaches past the top of the word. */
    private static int maskSize(Piece field) {
        return Provenance.byTypes().moves(field.term()).stream()
                .takeWhile(move -> !(move.expression() instanceof Expr.Binary shift
                        && shift.operator().isShift()))
                .filter(move -> move.is(Operator.AND))
                .flatMap(move -> move.operands().stream())
                .flatMapToLong(mask -> mask.constant().stream())
                .mapToInt(Long::bitCount)
                .min()
                .orElse(0);
    }

    /** Empty where it is another routine's to report: a helper with one call is read in the light of that call. */
    private Optional<Expr> placeOf(Piece field) {
        Term code = field.term().uncast();
        Routine home = code.expression().routine();
        return home.equals(routine)
                        || References.allCallsOf(home)
                                .filter(calls -> calls.size() == 1)
                                .isEmpty()
                ? code.seenFrom(routine)
                : Optional.empty();
    }

    private void report(Piece stray) {
        Drawing drawing = draw().marks("never taken", 1L << (stray.from() - 1));
        placeOf(stray).ifPresent(place -> {
            Draft draft = check.warning(
                            place,
                            label(stray) + " begins at bit " + stray.from() + ", but the other fields of "
                                    + quote(word.expression()) + " begin at multiples of " + maskSize(stray))
                    .drawing("it is one bit out of line", drawing.lines());
            Fields.mendDistance(check, draft, stray, stray.from(), stray.from() - 1);
        });
    }

    /** {@code writeInt((int) (x & 0xFF)); writeInt((int) (x >> 32 & 0xFF));}. */
    private boolean checkHalves() {
        Piece high = fields.get(0);
        Piece low = fields.get(1);
        int half = word.type().bits() / 2;
        if (fields.size() == 2
                && half >= Short.SIZE
                && high.from() == half
                && low.from() == 0
                && high.size() == low.size()
                && low.size() < half
                && low.size() % Byte.SIZE == 0
                && sinkOf(low, half).isPresent()
                && sinkOf(low, half).equals(sinkOf(high, half))) {
            long lost = Value.allBits(half) & ~low.sourceBits();
            placeOf(low)
                    .ifPresent(place -> check.warning(
                                    place,
                                    quote(word.expression()) + " is written in halves of " + half + " bits, but "
                                            + label(low) + " drops " + bits(lost))
                            .drawing(
                                    "the masks are too short",
                                    draw().marks("never written", lost | lost << half)
                                            .lines()));
            return true;
        }
        return false;
    }

    /** The method that is given a field for its effect, in a type of so many bits, and that uses them all. */
    private static Optional<Method> sinkOf(Piece field, int bits) {
        return field.term().type().bits() == bits
                        && field.term().expression().parent() instanceof Expr.Call call
                        && call.parent() instanceof Stmt.Evaluate
                        && UsedBits.any(field.term(), 1L << (bits - 1), Reach.PROGRAM)
                ? Optional.of(call.method())
                : Optional.empty();
    }

    private Drawing draw() {
        Drawing drawing =
                new Drawing(fields.stream().mapToLong(Piece::sourceBits).reduce(0, (a, b) -> a | b));
        fields.forEach(field -> drawing.field(label(field), field.sourceBits()));
        return drawing;
    }
}
