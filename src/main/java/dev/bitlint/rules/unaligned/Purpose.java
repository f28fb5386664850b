package dev.bitlint.rules.unaligned;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.analysis.memory.Lane;
import dev.bitlint.analysis.memory.Sweep;
import dev.bitlint.analysis.memory.Word;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Tells from what a routine does with a lane's words whether they are meant to cover a range of bytes. */
final class Purpose {
    private final Flow flow;
    private final Lane lane;
    private final Sweep sweep;
    private final Stmt loop;

    Purpose(Flow flow, Lane lane) {
        this.flow = flow;
        this.lane = lane;
        sweep = lane.sweep();
        loop = sweep.statement();
    }

    /** Whether the loop gets at this storage in no other way than by lanes like this one. */
    boolean isAlone() {
        Linear storage = lane.first().storage();
        boolean isPassedOn = Nesting.bodyOf(loop).all(Expr.Call.class).stream()
                .filter(call ->
                        sweep.walks().stream().noneMatch(walk -> walk.site().is(call)))
                .flatMap(call -> call.children().stream())
                .anyMatch(operand ->
                        sweep.loops().formOf(flow.term((Expr) operand)).equals(storage));
        return !isPassedOn
                && sweep.accesses().stream()
                        .filter(access -> access.writes() == lane.writes()
                                && sweep.storageOf(access).equals(storage))
                        .allMatch(access -> sweep.walks().stream()
                                .anyMatch(walk -> walk.access().equals(access)
                                        && sweep.loop().runsEachRound(walk.site())
                                        && (lane.walks().contains(walk)
                                                || !lane.distanceTo(walk).isConstant())));
    }

    /** Whether it copies, combines or compares memory. */
    boolean transfersBytes() {
        if (lane.writes()) {
            return lane.walks().stream()
                    .allMatch(walk ->
                            comesFromMemory(Objects.requireNonNull(walk.access().stored())));
        }
        return usesOfWord()
                .anyMatch(use -> (use.is(Operator.EQUAL) || use.is(Operator.NOT_EQUAL) || use.is(Operator.XOR))
                        && use.other().filter(this::isInStep).isPresent());
    }

    private boolean comesFromMemory(Term stored) {
        Term value = stored.uncast();
        if (!(value.expression() instanceof Expr.Binary binary
                && binary.operator().isBitwise())) {
            return isInStep(value);
        }
        List<Term> keys =
                value.operands().stream().filter(side -> !isInStep(side)).toList();
        return keys.isEmpty()
                || (keys.size() == 1
                        && binary.is(Operator.XOR)
                        && keys.get(0).constant().isEmpty());
    }

    private boolean isInStep(Term value) {
        return sweep.readOf(value)
                .filter(walk -> walk.stride() == lane.first().stride() && walk.width() == lane.width())
                .isPresent();
    }

    /** Whether it reads one word for each element of an array, and stores it there as it is. */
    boolean fillsArray() {
        return lane.count() == 1
                && word().targets().stream()
                        .anyMatch(element -> element.expression() instanceof Expr.ArrayAccess
                                && Word.widthOf(element.type()) == lane.width()
                                && sweep.loops()
                                                .formOf(element.right())
                                                .factorOf(sweep.loop().round())
                                        == 1
                                // A window that slides over n bytes has n - 3 places.
                                && (lane.stride() > 1
                                        || sweep.loop()
                                                .tripCount()
                                                .filter(trips -> trips.isConstant() || trips.constant() == 0)
                                                .filter(sweep.loops().lengthOf(element.left())::equals)
                                                .isPresent()));
    }

    private Term word() {
        return flow.term(lane.first().site());
    }

    private Stream<Use> usesOfWord() {
        return word().uses(Reach.ROUTINE).stream();
    }
}
