package dev.bitlint.rules.bytewise;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.analysis.memory.Access;
import dev.bitlint.analysis.memory.Accesses;
import dev.bitlint.analysis.memory.Lane;
import dev.bitlint.analysis.memory.Sweep;
import dev.bitlint.analysis.memory.Walk;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The byte loops that belong to a word loop. */
final class Leftovers {
    /** In nodes. The branches of a larger {@code if} are different jobs. */
    private static final int LARGEST_CHOICE = 120;

    private Leftovers() {}

    /** Whether a loop sees to the few bytes that wider accesses leave, or is their fallback for short input. */
    static boolean areAllOf(Flow flow, Sweep sweep, Transfer transfer) {
        return startsAfterWords(transfer.target().start(), sweep.statement())
                || endsAtBoundary(flow, sweep)
                || isFallback(flow, sweep.statement())
                || Stream.concat(sweep.earlier(), sweep.later())
                        .flatMap(other -> other.walks().stream())
                        .filter(walk -> walk.width() > 1 || Math.abs(walk.stride()) >= Integer.BYTES)
                        .anyMatch(words -> transfer.walks()
                                .anyMatch(bytes ->
                                        words.storage().equals(bytes.storage()) && (bytes.writes() || !words.writes())))
                || sweep.loop()
                        .tripCount()
                        .filter(trips -> trips.isRemainder() && !takesWholeSource(sweep, transfer, trips))
                        .isPresent();
    }

    private static boolean takesWholeSource(Sweep sweep, Transfer transfer, Linear trips) {
        Term source = transfer.sources().get(0).access().storage();
        return source != null && sweep.loops().lengthOf(source).equals(trips);
    }

    private static boolean startsAfterWords(Linear start, Stmt loop) {
        return start.atoms().stream()
                .anyMatch(atom -> Math.abs(start.factorOf(atom)) >= Integer.BYTES
                        && atom.loop()
                                .filter(earlier -> !earlier.contains(loop))
                                .isPresent());
    }

    private static boolean endsAtBoundary(Flow flow, Sweep sweep) {
        return sweep.loop().otherExits().stream()
                .map(exit -> exit instanceof Expr
                        ? exit
                        : exit.enclosing(Stmt.If.class).map(Stmt.If::condition).orElse(null))
                .filter(Objects::nonNull)
                .flatMap(condition -> flow.term((Expr) condition).parts().stream())
                .anyMatch(part -> part.is(Operator.AND) || part.is(Operator.REMAINDER));
    }

    /** Whether its {@code if} tests for a length, and the other branch moves words, or many bytes at once. */
    private static boolean isFallback(Flow flow, Stmt loop) {
        return loop.enclosing(Stmt.If.class)
                .filter(choice -> choice.otherwise() != null && choice.size() < LARGEST_CHOICE)
                .filter(choice -> flow.term(choice.condition()).parts().stream()
                        .anyMatch(part -> part.constant().orElse(0) >= Integer.BYTES))
                .map(choice -> choice.then().contains(loop) ? choice.otherwise() : choice.then())
                .filter(other -> other.all(Stmt.class).stream().noneMatch(Node::isLoop)
                        && other.all(Expr.Call.class).stream().anyMatch(call -> isWide(flow, call)))
                .isPresent();
    }

    /** A bulk method takes the memory, a place in it and a count. */
    private static boolean isWide(Flow flow, Expr.Call call) {
        List<Access> accesses = Accesses.madeBy(flow, flow.term(call));
        return accesses.isEmpty()
                ? call.parent() instanceof Stmt.Evaluate && call.arguments().size() >= 3
                : accesses.stream()
                                .filter(Access::writes)
                                .mapToInt(Access::width)
                                .sum()
                        > 1;
    }

    /** The word loop just before a byte loop, if that was meant as its tail but writes its bytes again. */
    static Optional<Stmt> wordsRepeatedBy(Sweep bytes) {
        return bytes.loop().bound().stream()
                .flatMap(range -> bytes.earlier()
                        .limit(1)
                        .filter(words -> Nesting.areInSequence(words.statement(), bytes.statement()))
                        .flatMap(words -> Lane.of(words).stream())
                        .filter(lane -> lane.writes()
                                && bytes.walks().stream().anyMatch(walk -> startsTooEarly(lane, walk))
                                // A second pass over what the words have written is no tail.
                                && (reads(lane.sweep(), lane.first()) || !reads(bytes, lane.first()))
                                && leavesTailOf(lane, range.slack())))
                .map(lane -> lane.sweep().statement())
                .findFirst();
    }

    private static boolean reads(Sweep sweep, Walk memory) {
        return sweep.walks().stream().anyMatch(walk -> !walk.writes() && walk.sharesStorageWith(memory));
    }

    /** At the lane's first byte, or at the number of its words. */
    private static boolean startsTooEarly(Lane lane, Walk walk) {
        Linear distance = lane.distanceTo(walk);
        return walk.writes()
                && walk.takesBytesOf(lane.first())
                && (distance.equals(Linear.ZERO)
                        || distance.equals(Linear.of(lane.sweep().loop().round())));
    }

    private static boolean leavesTailOf(Lane lane, Linear range) {
        Linear whole = range.with(lane.sweep().loop().round(), Linear.ZERO);
        return lane.length()
                        .filter(length -> length.factors().equals(whole.factors()))
                        .isPresent()
                && lane.margin().filter(margin -> margin >= lane.span()).isPresent();
    }
}
