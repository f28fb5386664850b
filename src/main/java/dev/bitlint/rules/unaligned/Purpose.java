package dev.bitlint.rules.unaligned;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.loops.Atom;
import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.analysis.memory.Accesses;
import dev.bitlint.analysis.memory.Lane;
import dev.bitlint.analysis.memory.Sweep;
import dev.bitlint.analysis.memory.Word;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Variable;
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

    /** Whether every byte matters, the length need not be whole words, and nobody has thought of the rest. */
    boolean dropsTail(long room) {
        Linear length = lane.length().orElseThrow();
        Term stored = lane.first().access().stored();
        long spare = room - lane.span();
        return spare <= 1
                && lane.covered() == lane.stride()
                && length.atoms().stream().allMatch(Purpose::comesFromCaller)
                && !length.isConstant()
                && (transfersBytes() || (stored == null ? isHashed() : stored.isConstant(0)))
                && !isTailMinded(length)
                && (spare == 1
                        || sweep.loops().valueOf(length.withoutConstant()).trailingZeros()
                                < Long.numberOfTrailingZeros(lane.width()));
    }

    /** A length that a field holds may well be rounded, and what a buffer has remaining stays there for the caller. */
    private static boolean comesFromCaller(Atom length) {
        return length.term()
                .map(Term::expression)
                .filter(code -> code instanceof Expr.LocalAccess read
                        ? read.isParameter()
                        : code instanceof Expr.Call call
                                && JdkMethods.isOfJdk(call)
                                && length.parts().stream()
                                        .flatMap(part -> part.atoms().stream())
                                        .allMatch(Purpose::comesFromCaller))
                .isPresent();
    }

    /** Whether its words are mixed into a value that the next round goes on with. */
    private boolean isHashed() {
        return loop.all(Expr.Assign.class).stream()
                .filter(fold -> fold.target() instanceof Expr.LocalAccess)
                .anyMatch(fold -> {
                    List<Term> parts = flow.term(fold.value()).parts();
                    return parts.stream().anyMatch(part -> part.uncast().equals(word().uncast()))
                            && parts.stream()
                                    .filter(mix -> mix.is(Operator.XOR) || mix.is(Operator.MULTIPLY))
                                    .flatMap(mix -> mix.parts().stream())
                                    .anyMatch(state -> state.variable().equals(Variable.namedBy(fold.target())));
                });
    }

    /** Whether the routine or a caller goes on to the last bytes, learns where they begin, or rules them out. */
    private boolean isTailMinded(Linear length) {
        Routine routine = loop.routine();
        Term limit = sweep.loop().bound().orElseThrow().test().left();
        return lane.first().isRelative()
                || Nesting.loopAround(loop).isPresent()
                || routine.nodes().stream()
                        .anyMatch(node -> !loop.contains(node) && (isSign(node) || goesOn(node, length)))
                || length.atoms().stream()
                        .flatMap(atom -> atom.term().stream())
                        .flatMap(part -> limit.guardsOn(part).stream())
                        .anyMatch(guard -> guard.kind() == Guard.Kind.CALL
                                ? !guard.test().contract().isGuard()
                                : guard.test().parts().stream().anyMatch(this::takesRemainder))
                || References.callsOf(routine).stream()
                        .anyMatch(call -> call.routine().nodes().stream()
                                .anyMatch(node -> isSign(node) || isHandedOn(node, call)));
    }

    /** Whether a later call is told of the same bytes again, as one for the tail would. */
    private boolean isHandedOn(Node node, Expr.Call words) {
        return node instanceof Expr.Call later
                && words.isBefore(later)
                && !words.contains(later)
                && !JdkMethods.isOfJdk(later)
                && words.arguments().stream()
                                .filter(given -> later.arguments().stream()
                                        .anyMatch(again -> flow.term(again).involves(flow.term(given))))
                                .count()
                        >= 2;
    }

    private boolean isSign(Node node) {
        return node.isLoop()
                || (node instanceof Expr code
                        && (takesRemainder(flow.term(code))
                                || Accesses.of(flow, flow.term(code)).isPresent()));
    }

    private boolean takesRemainder(Term value) {
        return value.is(Operator.REMAINDER)
                || (value.is(Operator.AND)
                        && value.operands().stream()
                                .allMatch(side -> side.constant().orElse(0) >= 0));
    }

    private boolean goesOn(Node node, Linear length) {
        if (!(node instanceof Expr.LocalAccess read) || node.isBefore(loop)) {
            return false;
        }
        Linear form = sweep.loops().formOf(flow.term(read));
        return form.involves(sweep.loop().round())
                || length.atoms().stream().anyMatch(form::involves)
                || (form.equals(lane.first().storage()) && !(read.parent() instanceof Stmt.Return));
    }

    /** Whether anything after a word loop but its tail accesses memory. */
    boolean hasOtherAccessAfter(Node words, Stmt tail) {
        return loop.routine().body().all(Expr.class).stream()
                .filter(code -> code.site().index() >= words.endIndex() && !tail.contains(code))
                .anyMatch(code -> !Accesses.madeBy(flow, flow.term(code)).isEmpty());
    }

    private Term word() {
        return flow.term(lane.first().site());
    }

    private Stream<Use> usesOfWord() {
        return word().uses(Reach.ROUTINE).stream();
    }
}
