package dev.bitlint.rules.ladder;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.provenance.Piece;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds the runs of fields that a routine puts into one word or takes out of one. */
final class Ladders {
    private static final int FEWEST_RUNGS = 3;
    private static final Pattern CUT = and(any(), constant("mask")).or(shiftRight(any(), constant("distance")));

    /** Its fields in running order, and the code in the routine that it starts and ends with. */
    record Ladder(List<Rung> rungs, boolean inserts, Node first, Node last) {
        boolean hasOnePlace() {
            return rungs.stream().allMatch(rungs.get(0)::sharesPlaceWith);
        }
    }

    private final Provenance provenance = Provenance.byValues(Provenance::rangeOfData);
    private final Map<Term, List<Piece>> joins = new HashMap<>();
    /** The shifts of the words that have been taken apart. */
    private final Set<Term> seen = new HashSet<>();

    private final Flow flow;
    private final Routine routine;

    Ladders(Flow flow, Routine routine) {
        this.flow = flow;
        this.routine = routine;
    }

    /** The ladder that ends in this join, if any. */
    Optional<Ladder> joinedBy(Expr.Binary join) {
        Term word = flow.term(join);
        if (word.left().constant().isPresent()
                || word.right().constant().isPresent()
                || !(provenance.mayBeJoined(word.left()) || provenance.mayBeJoined(word.right()))
                || Provenance.goesOnInElement(word)
                || word.uses(Reach.ROUTINE).stream().anyMatch(use -> goesOn(use, word))
                || !addsRung(word)) {
            return Optional.empty();
        }
        List<Rung> rungs = piecesOf(word).stream().map(this::inserted).toList();
        if (rungs.size() < FEWEST_RUNGS || rungs.stream().anyMatch(this::isIrregular)) {
            return Optional.empty();
        }
        boolean isInSteps = Mentions.updates(word, word.left());
        Node first = rungs.stream()
                .map(rung -> isInSteps ? rung.piece().term().definition() : rung.step())
                .flatMap(step -> step.seenFrom(routine).stream())
                .filter(step -> step.site().start() < join.site().start())
                .min(Comparator.comparingInt(step -> step.site().start()))
                .orElse(join);
        Node start = first.enclosing(Stmt.class).orElseThrow();
        Node end = join.enclosing(Stmt.class).orElseThrow();
        return Optional.of(
                isInSteps && !start.is(end)
                        ? new Ladder(rungs, true, start, end)
                        : new Ladder(rungs, true, first, join));
    }

    /** The ladders whose rungs are cases that fall through, as a hash takes in its last bytes. */
    List<Ladder> casesOf(Stmt.Switch choice) {
        Map<Variable, List<Expr.Assign>> stores = new LinkedHashMap<>();
        for (Stmt.Case each : choice.cases()) {
            boolean isLast = each.is(choice.cases().get(choice.cases().size() - 1));
            if (each.isArrow()) {
                return List.of();
            } else if (!each.body().isEmpty()
                    && each.body().get(0) instanceof Stmt.Evaluate first
                    && first.expression() instanceof Expr.Assign store) {
                Variable.namedBy(store.target())
                        .ifPresent(word -> stores.computeIfAbsent(word, unused -> new ArrayList<>())
                                .add(store));
            }
            if (!isLast
                    && each.body().stream()
                            .anyMatch(step -> step instanceof Stmt.Break || step instanceof Stmt.Return)) {
                break;
            }
        }
        List<Ladder> ladders = new ArrayList<>();
        for (List<Expr.Assign> run : stores.values()) {
            List<Rung> rungs = run.stream()
                    .map(store -> store.value().uncast() instanceof Expr.Binary join && join.isCompound()
                            ? join.right()
                            : store.value())
                    .map(field -> piecesOf(flow.term(field)))
                    .filter(pieces -> pieces.size() == 1)
                    .map(pieces -> inserted(pieces.get(0)))
                    .toList();
            Ladder ladder = new Ladder(rungs, true, run.get(0), run.get(run.size() - 1));
            if (rungs.size() == run.size()
                    && rungs.size() >= FEWEST_RUNGS
                    && ladder.hasOnePlace()
                    && rungs.stream().noneMatch(this::isIrregular)) {
                ladders.add(ladder);
            }
        }
        return ladders;
    }

    /** The word is joined with a further rung, at once or after it is moved up to make room. */
    private boolean goesOn(Use use, Term word) {
        Term next = use.operation().orElse(null);
        if (next == null || !use.operand().uncast().equals(word)) {
            return false;
        } else if (use.is(Operator.SHIFT_LEFT)) {
            return next.right().constant().isPresent()
                    && next.uses(Reach.ROUTINE).stream().anyMatch(later -> goesOn(later, next));
        }
        return (use.is(Operator.OR) || use.is(Operator.XOR) || use.is(Operator.ADD)) && addsRung(next);
    }

    /** A join that adds a constant, an offset or another whole word to a ladder is no part of that ladder. */
    private boolean addsRung(Term join) {
        int left = piecesOf(join.left()).size();
        int right = piecesOf(join.right()).size();
        return Math.max(left, right) < FEWEST_RUNGS
                || (Math.min(left, right) < FEWEST_RUNGS && piecesOf(join).size() > Math.max(left, right));
    }

    /** Without the value that the fields are added to or mixed into. */
    private List<Piece> piecesOf(Term word) {
        return joins.computeIfAbsent(word.unwidened(), key -> {
            List<Piece> pieces = provenance.joined(word);
            boolean isBottomShared =
                    pieces.stream().filter(piece -> piece.to() == 0).count() > 1;
            return pieces.stream()
                    .filter(piece -> !(isBottomShared && piece.to() == 0 && piece.size() >= Integer.SIZE))
                    .toList();
        });
    }

    private Rung inserted(Piece piece) {
        boolean isCutByTop = piece.to() + piece.size() == piece.layout().size()
                && piece.size() > Byte.SIZE
                && piece.size() < piece.source().type().bits();
        int size = isCutByTop || piece.size() > Short.SIZE ? 0 : piece.size();
        return new Rung(piece, shiftOf(piece), piece.to(), size, piece.source());
    }

    /** A distance that wraps is another kind of fault, and a field that comes already shifted is no bottom rung. */
    private boolean isIrregular(Rung rung) {
        return !rung.piece().isContiguous()
                || (rung.distance() == 0
                        && rung.size() == 0
                        && rung.piece().term().value().trailingZeros() >= Byte.SIZE)
                || rung.shift()
                        .filter(shift -> shift.right().constant().orElse(0)
                                >= shift.type().width())
                        .isPresent();
    }

    private Optional<Term> shiftOf(Piece piece) {
        return provenance.moves(piece.term()).stream()
                .takeWhile(move -> !move.isSame(piece.source()))
                .filter(move -> move.expression() instanceof Expr.Binary shift
                        && shift.operator().isShift())
                .findFirst();
    }

    /** The ladders that take apart what this shift moves down, unless that was asked before. */
    List<Ladder> splitBy(Term shift) {
        if (seen.contains(shift)) {
            return List.of();
        }
        Term word = provenance.moves(shift).stream()
                .dropWhile(move -> move.expression() instanceof Expr.Cast || CUT.matches(move))
                .findFirst()
                .orElse(shift);
        List<Piece> pieces = word.constant().isPresent()
                ? List.of()
                : Provenance.byTypes(flow).split(word);
        pieces.forEach(piece -> seen.addAll(provenance.moves(piece.term())));
        if (pieces.size() < FEWEST_RUNGS) {
            return List.of();
        }
        Set<Term> fields = new HashSet<>();
        List<Rung> loose = pieces.stream()
                .flatMap(piece -> extracted(piece).stream())
                .filter(rung -> fields.add(rung.piece().term().uncast())
                        || Mentions.isMention(word, rung.piece().term().uncast()))
                .collect(Collectors.toCollection(ArrayList::new));
        List<Ladder> ladders = new ArrayList<>();
        for (Rung rung : List.copyOf(loose)) {
            List<Rung> neighbours = loose.stream().filter(rung::sharesPlaceWith).toList();
            if (neighbours.size() >= FEWEST_RUNGS) {
                loose.removeAll(neighbours);
                addRuns(neighbours, each -> each.piece().term(), ladders);
            }
        }
        addRuns(
                loose,
                each -> each.piece().term().uncast().isSame(word)
                        ? each.piece().term()
                        : each.piece().term().uncast(),
                ladders);
        return ladders;
    }

    private Optional<Rung> extracted(Piece piece) {
        Term field = piece.term();
        Node user = field.expression().parent();
        if (piece.to() != 0
                || !piece.isContiguous()
                || field.seenFrom(routine).isEmpty()
                || (user instanceof Expr.Binary operation
                        && (operation.operator().isComparison()
                                || operation.operator().isShift()))) {
            return Optional.empty();
        }
        boolean isByteSink = piece.size() > Byte.SIZE
                && user instanceof Expr.Call call
                && call.parent() instanceof Stmt.Evaluate
                && (piece.from() == 0
                        || piece.from() + piece.size() == piece.source().type().bits())
                && !UsedBits.any(field, ~0xFFL, Reach.PROGRAM);
        int size = isByteSink ? Byte.SIZE : piece.size();
        Term place = field.part(
                user instanceof Expr.Assign store
                        ? store.target()
                        : user instanceof Expr other ? other : field.expression());
        return size > Short.SIZE || size >= piece.source().type().bits()
                ? Optional.empty()
                : Optional.of(new Rung(piece, shiftOf(piece), piece.from(), size, place));
    }

    /** Rungs make one ladder while their statements follow each other in one block, with at most one in between. */
    private void addRuns(List<Rung> rungs, Function<Rung, Term> codeOf, List<Ladder> ladders) {
        Function<Rung, Stmt> statementOf = rung -> codeOf.apply(rung)
                .seenFrom(routine)
                .flatMap(code -> code.enclosing(Stmt.class))
                .orElse(routine.body());
        List<Rung> sorted = rungs.stream()
                .sorted(Comparator.comparingInt(
                        rung -> statementOf.apply(rung).site().index()))
                .toList();
        for (int start = 0, end = 1; end <= sorted.size(); end++) {
            Stmt last = statementOf.apply(sorted.get(end - 1));
            if (end == sorted.size() || !areClose(last, statementOf.apply(sorted.get(end)))) {
                List<Rung> run = sorted.subList(start, end);
                // A helper that holds most of a ladder reports it itself.
                long own = run.stream()
                        .filter(rung ->
                                rung.piece().term().expression().routine().equals(routine))
                        .count();
                if (run.size() >= FEWEST_RUNGS && 2 * own > run.size()) {
                    ladders.add(new Ladder(run, false, statementOf.apply(run.get(0)), last));
                }
                start = end;
            }
        }
    }

    private boolean areClose(Stmt earlier, Stmt later) {
        Node block = earlier.parent();
        return earlier.is(later)
                || ((block instanceof Stmt.Block || block instanceof Stmt.Case)
                        && block.is(later.parent())
                        && block.children().stream()
                                        .filter(between -> earlier.isBefore(between) && between.isBefore(later))
                                        .filter(between -> !(between instanceof Stmt.Declare))
                                        .count()
                                <= 1);
    }
}
