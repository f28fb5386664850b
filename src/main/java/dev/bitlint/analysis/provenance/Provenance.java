package dev.bitlint.analysis.provenance;

import static dev.bitlint.analysis.provenance.Bit.Plain.UNKNOWN;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Traces the bits of integers back to their sources. A source is whatever does more than move bits: a variable, an
 * element, a call, or an operation that mixes them all. An instance remembers its answers and costs nothing to make.
 */
public final class Provenance {
    /** Whatever lies deeper counts as a source. A word that is joined bit by bit still fits. */
    static final int DEEPEST = 200;

    private final Function<Term, Value> values;
    private final @Nullable Term given;
    private final BiPredicate<Term, Term> equality;
    private final Map<Term, Layout> layouts = new HashMap<>();
    private final Map<Term, List<Piece>> splits = new HashMap<>();
    private int depth;

    private Provenance(Function<Term, Value> values, @Nullable Term given, BiPredicate<Term, Term> equality) {
        this.values = values;
        this.equality = equality;
        this.given = given;
    }

    /** Takes a source to be anything that its type allows. It evaluates nothing, and no guard has a say. */
    public static Provenance byTypes() {
        return byValues(source -> Datum.anyOf(source.type()));
    }

    /** As {@link #byTypes()}, with the answers that other rules have asked for. */
    public static Provenance byTypes(Flow flow) {
        return flow.shared(Provenance.class, any -> byTypes());
    }

    /** As {@link #byTypes()}, but a method that reads data or gives a hash keeps to the range in its contract. */
    public static Provenance byContracts() {
        return byValues(Provenance::documentedRange);
    }

    /** What its type, or the contract of a method that gives any bits, allows a source to be. */
    public static Value documentedRange(Term source) {
        return source.contract().givesAnyBits() ? source.localValue() : Datum.anyOf(source.type());
    }

    /** As {@link #documentedRange}, but the -1 at the end of a stream does not make its bytes any wider. */
    public static Value rangeOfData(Term source) {
        Value range = documentedRange(source);
        return range.min() == -1 ? range.without(-1).orElse(range) : range;
    }

    /** Leaves out the bits of a source that its value settles, as {@code Term::localValue} or {@code Term::value} gives it. */
    public static Provenance byValues(Function<Term, Value> values) {
        return new Provenance(values, null, Term::isSame);
    }

    /** One that does not look into this value, and takes it for a source that can be anything. */
    public Provenance over(Term source) {
        return new Provenance(values, source, Term::isSame);
    }

    /** The table itself, for a term of an integral type. */
    public Layout layout(Term term) {
        Term definition = term.definition();
        Layout layout = layouts.get(definition);
        if (layout == null) {
            depth++;
            layout = trace(definition.type().isIntegral() ? definition : term);
            depth--;
            layouts.put(definition, layout);
        }
        return layout.castTo(term.type());
    }

    /**
     * What {@code |}, {@code ^} and {@code +} join a word from, in running order and without constants. The pieces may
     * overlap. A value that is no join is its own only piece.
     */
    public List<Piece> joined(Term word) {
        return word.type().isIntegral() ? Pieces.joined(this, word) : List.of();
    }

    /** Whether {@link #joined} may give several pieces. It traces no bits, so it costs far less. */
    public boolean mayBeJoined(Term word) {
        if (!word.type().isIntegral()) {
            return false;
        }
        List<Term> moves = moves(word);
        return moves.get(moves.size() - 1).expression() instanceof Expr.Binary join && Pieces.isJoin(join);
    }

    /** The last of the joins that a value goes into one after another, or the value itself. */
    public static Term wordAround(Term value) {
        Term word = value;
        for (int steps = 0; steps < DEEPEST; steps++) {
            List<Use> uses = word.uses(Reach.ROUTINE);
            if (uses.size() != 1 || !(uses.get(0).user() instanceof Expr.Binary join && Pieces.isJoin(join))) {
                break;
            }
            word = uses.get(0).operand().part(join);
        }
        return word;
    }

    /** Whether a value is stored in an array's element, to which the next statement joins more. */
    public static boolean goesOnInElement(Term word) {
        return Elements.isContinued(word);
    }

    /** What a routine takes out of a value, one piece for each use, in running order. A use of all of it is a piece too. */
    public List<Piece> split(Term source) {
        return source.type().isIntegral()
                ? splits.computeIfAbsent(
                        source,
                        word -> Pieces.split(new Provenance(values, word.unwidened(), Mentions::isMention), word))
                : List.of();
    }

    /** The operations that only move or clear bits, from a value back to what they start from, which is the last. */
    public List<Term> moves(Term value) {
        List<Term> moves = new ArrayList<>(List.of(value.definition()));
        for (Move move = moveOf(value.definition()); move != null && moves.size() < DEEPEST; ) {
            moves.add(move.operand().definition());
            move = moveOf(move.operand().definition());
        }
        return moves;
    }

    /** Null if the definition is no move, or is not to be looked into. */
    @Nullable
    Move moveOf(Term definition) {
        return isGiven(definition)
                ? null
                : Move.of(definition, operand -> layout(operand).isNonNegative());
    }

    /** Whether it is traced no further. */
    boolean isSource(Term definition) {
        Layout layout = layout(definition);
        long copies = layout.copies();
        return copies != 0
                && layout.bit(Long.numberOfTrailingZeros(copies)) instanceof Bit.Copy copy
                && copy.source().isSame(definition);
    }

    private boolean isGiven(Term definition) {
        return given != null && definition.type().is(given.type().kind()) && equality.test(given, definition);
    }

    private Layout trace(Term term) {
        OptionalLong constant = term.constant();
        if (constant.isPresent()) {
            return Layout.constant(term.type(), constant.getAsLong());
        } else if (given != null && isGiven(term)) {
            return Layout.source(given, Datum.anyOf(term.type()));
        }
        Move move = depth > DEEPEST ? null : moveOf(term);
        if (move != null) {
            return move.apply(layout(move.operand()));
        }
        Layout mixed = depth <= DEEPEST && term.expression() instanceof Expr.Binary binary ? mix(term, binary) : null;
        if (mixed != null && (mixed.copies() != 0 || mixed.unknown() == 0)) {
            return mixed;
        }
        Layout own = Layout.source(term, values.apply(term));
        return mixed == null
                ? own
                : new Layout(term.type(), at -> (mixed.bit(at).equals(UNKNOWN) ? own : mixed).bit(at));
    }

    private @Nullable Layout mix(Term term, Expr.Binary binary) {
        Type type = term.type();
        if (!Pieces.isJoin(binary) && !binary.operator().isBitwise()) {
            return null;
        } else if (!binary.left().type().isIntegral() || !binary.right().type().isIntegral()) {
            return null;
        }
        Layout left = layout(term.part(binary.left()));
        Layout right = layout(term.part(binary.right()));
        if (left.isUnrelatedTo(right)) {
            return null;
        }
        return switch (binary.operator()) {
            case AND -> new Layout(type, at -> left.bit(at).and(right.bit(at)));
            case OR -> new Layout(type, at -> left.bit(at).or(right.bit(at)));
            case XOR -> new Layout(type, at -> left.bit(at).xor(right.bit(at)));
            default -> left.plus(right);
        };
    }
}
