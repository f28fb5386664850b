package dev.bitlint.rules.layout;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.rules.layout.Fields.bits;
import static dev.bitlint.rules.layout.Fields.isRun;
import static dev.bitlint.rules.layout.Fields.label;

import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.provenance.Drawing;
import dev.bitlint.analysis.provenance.Layout;
import dev.bitlint.analysis.provenance.Piece;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks the fields that a routine takes out of a word: each against its own mask, and against the others. */
final class Splits {
    private static final int FEWEST_BYTES = 4;

    private final List<List<Piece>> bytes = new ArrayList<>();
    private final Set<Term> words = new HashSet<>();

    /** The shifts of the words that have been taken apart. */
    private final Set<Term> seen = new HashSet<>();

    private final Provenance provenance;
    private final Check check;
    private final Routine routine;

    Splits(Check check, Routine routine) {
        this.check = check;
        provenance = Provenance.byTypes(check.flow());
        this.routine = routine;
    }

    /**
     * {@code (word & 0x3E) >> 5}. A mask that is merely generous does no harm, so half of it or more must be lost, and
     * the rest used as a number. The top bits of a whole number, and the top bit of a byte, may well be all that is wanted.
     */
    boolean checkMask(Term shift) {
        Term masked = shift.left().unwidened();
        if (!masked.is(Operator.AND)) {
            return false;
        }
        int width = shift.type().width();
        long mask = masked.left().constant().orElse(masked.right().constant().orElse(0)) & Value.allBits(width);
        int distance = (int) shift.right().constant().orElseThrow() & (width - 1);
        int lowest = Long.numberOfTrailingZeros(mask);
        long lost = mask & Value.allBits(distance);
        Routine home = masked.expression().routine();
        if (!isRun(mask)
                || 2 * Long.bitCount(lost) < Long.bitCount(mask)
                || (mask >>> distance == 1 && distance % Byte.SIZE == Byte.SIZE - 1)
                || lost == mask
                || lowest == 0
                || (lowest % Byte.SIZE == 0 && Long.bitCount(mask) % Byte.SIZE == 0)
                || Long.bitCount(mask) > width / 2
                || masked.constant().isPresent()
                || !(home.equals(routine) || home.has(Trait.PRIVATE))
                || shift.uses(Reach.ROUTINE).stream()
                        .anyMatch(use -> use.comparison().isPresent())
                || Mentions.usesOf(masked).size() != 1) {
            return false;
        }
        check.warning(
                        shift.expression(),
                        quote(masked.expression()) + " keeps " + bits(mask) + ", but the shift by " + distance
                                + " drops " + bits(lost))
                .drawing(
                        "either the mask or the distance is wrong",
                        new Drawing(mask)
                                .field("kept by the mask", mask)
                                .marks("shifted off", lost)
                                .lines())
                .witness(Witnesses.ofBits(
                        check.flow(), shift.expression(), sample -> (sample.of(masked) & mask) >>> lowest));
        return true;
    }

    /** Holds the fields of the word that a shift takes apart against each other. */
    void checkFields(Term shift) {
        List<Layout.Run> runs =
                seen.contains(shift) ? List.of() : provenance.layout(shift).runs();
        if (runs.isEmpty() || !words.add(runs.get(0).source())) {
            return;
        }
        Term word = runs.get(0).source();
        List<Piece> pieces = provenance.split(word);
        pieces.forEach(piece -> seen.addAll(provenance.moves(piece.term())));
        List<Piece> fields = fieldsOf(word, pieces);
        // A helper that takes out one of the fields leaves the finding to its caller.
        boolean isCaller =
                fields.stream().allMatch(field -> field.term().seenFrom(routine).isPresent());
        boolean isReported = isCaller && fields.size() >= 3 && !Fields.isLadder(fields) && checkGap(word, fields);
        if (!isReported && fields.size() >= 2) {
            if (!new Grid(check, routine, word, fields).inspect()) {
                checkBranches(word, pieces);
            }
            if (isCaller && word.type().is(Type.Kind.BYTE)) {
                bytes.add(fields);
            }
        }
    }

    /** Each branch of a code such as UTF-8 takes the word apart in its own way. */
    private void checkBranches(Term word, List<Piece> pieces) {
        Map<Optional<Stmt.Block>, List<Piece>> byBlock = pieces.stream()
                .collect(Collectors.groupingBy(
                        piece -> piece.term().expression().enclosing(Stmt.Block.class),
                        LinkedHashMap::new,
                        Collectors.toList()));
        for (List<Piece> own : byBlock.values()) {
            List<Piece> fields = fieldsOf(word, own);
            if (byBlock.size() > 1 && fields.size() >= 3) {
                new Grid(check, routine, word, fields).inspect();
            }
        }
    }

    /** An unpacker uses up every byte that it splits. One byte of many that is not used up has a wrong mask. */
    void checkLeftovers() {
        List<List<Piece>> wasteful =
                bytes.stream().filter(fields -> unused(fields) != 0).toList();
        if (wasteful.size() != 1 || bytes.size() < FEWEST_BYTES) {
            return;
        }
        List<Piece> fields = wasteful.get(0);
        Piece last = fields.get(fields.size() - 1);
        Term source = last.source();
        // A byte of a header may have a bit to spare, but it is not laid out like the others.
        boolean isLikeTheOthers = bytes.stream()
                .allMatch(other ->
                        other.get(0).source().as(Expr.ArrayAccess.class).isPresent()
                                && other.get(0).to() == 0
                                && other.stream().allMatch(field -> isJoined(field) || goesIntoArray(field)));
        if (isLikeTheOthers) {
            Drawing drawing = new Drawing(0xFF);
            fields.forEach(field -> drawing.field(label(field), field.sourceBits()));
            last.term()
                    .uncast()
                    .seenFrom(routine)
                    .ifPresent(place -> check.warning(
                                    place,
                                    "the fields of " + quote(source.expression())
                                            + " leave some of its bits out, unlike those of the " + (bytes.size() - 1)
                                            + " other bytes that are unpacked here")
                            .drawing(
                                    "a mask is too short",
                                    drawing.marks("never taken", unused(fields)).lines()));
        }
    }

    private static long unused(List<Piece> fields) {
        return 0xFF & ~fields.stream().mapToLong(Piece::sourceBits).reduce(0, (a, b) -> a | b);
    }

    private static boolean goesIntoArray(Piece field) {
        return field.term().targets().stream().anyMatch(target -> target.expression() instanceof Expr.ArrayAccess);
    }

    /** One field takes bits of another, and leaves a gap that it would fill exactly. */
    private boolean checkGap(Term word, List<Piece> fields) {
        for (Piece stray : fields) {
            long others = 0;
            long shared = 0;
            for (Piece other : fields) {
                long taken = other.equals(stray) ? 0 : other.sourceBits();
                shared |= others & taken;
                others |= taken;
            }
            long gap = Fields.span(others) & ~others;
            long twice = stray.sourceBits() & others;
            if (shared == 0
                    && twice != 0
                    && isRun(gap)
                    && Long.bitCount(gap) == stray.size()
                    && ((gap & stray.sourceBits()) != 0 || isJoined(stray))) {
                report(word, fields, stray, gap, twice);
                return true;
            }
        }
        return false;
    }

    /** Highest first. A field that is taken out twice in the same way counts once. */
    private static List<Piece> fieldsOf(Term word, List<Piece> pieces) {
        List<Piece> fields = new ArrayList<>();
        for (Piece piece : pieces) {
            if (piece.isContiguous()
                    && piece.size() < word.type().bits()
                    && fields.stream()
                            .noneMatch(known -> known.sourceBits() == piece.sourceBits()
                                    && (known.to() == piece.to() || !isJoined(known) || !isJoined(piece)))) {
                fields.add(piece);
            }
        }
        fields.sort(Comparator.comparingInt(Piece::from).reversed());
        return fields;
    }

    private static boolean isJoined(Piece piece) {
        return piece.term().uses(Reach.ROUTINE).stream().anyMatch(use -> use.is(Operator.OR));
    }

    private void report(Term word, List<Piece> fields, Piece stray, long gap, long twice) {
        Expr place = stray.term().uncast().seenFrom(routine).orElse(null);
        if (place == null) {
            return;
        }
        Drawing drawing =
                new Drawing(fields.stream().mapToLong(Piece::sourceBits).reduce(0, (a, b) -> a | b));
        fields.forEach(field -> drawing.field(label(field), field.sourceBits()));
        Draft draft = check.warning(
                        place,
                        label(stray) + " takes " + bits(stray.sourceBits()) + " of " + quote(word.expression())
                                + ", but the other fields leave " + bits(gap) + " for it")
                .drawing(
                        "some bits are taken twice, and others never",
                        drawing.marks("taken twice", twice)
                                .marks("never taken", gap & ~stray.sourceBits())
                                .lines());
        boolean isMaskedInPlace = provenance.moves(stray.term()).stream()
                .anyMatch(move ->
                        move.is(Operator.AND) && (provenance.layout(move).possibleOnes() & 1) == 0);
        if (stray.to() == 0 && !isMaskedInPlace) {
            Fields.mendDistance(check, draft, stray, stray.from(), Long.numberOfTrailingZeros(gap));
        }
    }
}
