package dev.bitlint.rules.unaligned;

import static dev.bitlint.analysis.memory.Lane.isWordSize;

import dev.bitlint.analysis.graph.Definition;
import dev.bitlint.analysis.loops.Atom;
import dev.bitlint.analysis.loops.Bound;
import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.analysis.loops.Loop;
import dev.bitlint.analysis.memory.Lane;
import dev.bitlint.analysis.memory.Sweep;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds the stride and the bound of a loop against the width of the words that it takes. Each test says if it reported. */
final class WordLoop {
    private final Check check;
    private final Lane lane;
    private final Sweep sweep;
    private final Loop loop;
    private final Purpose purpose;
    private final String takes;

    private WordLoop(Lane lane, Check check) {
        this.check = check;
        this.lane = lane;
        sweep = lane.sweep();
        loop = sweep.loop();
        purpose = new Purpose(check.flow(), lane);
        takes = lane.writes() ? "writes " : "reads ";
    }

    /** One fault for a loop, and that of what it writes first. */
    static void check(Sweep sweep, Check check) {
        List<Lane> lanes = new ArrayList<>(Lane.of(sweep));
        lanes.sort(Comparator.comparing(lane -> !lane.writes()));
        for (Lane lane : lanes) {
            WordLoop words = new WordLoop(lane, check);
            if (words.overlaps() || words.skips() || words.endsBadly()) {
                return;
            }
        }
    }

    private boolean overlaps() {
        long stride = lane.stride();
        // Numbers of three, five, six or seven bytes are packed by writing whole words over each other.
        boolean isPacking = lane.count() == 1 && stride > 1 && !isWordSize(stride);
        return lane.span() > stride
                && !isPacking
                && (lane.writes()
                        || purpose.fillsArray()
                        || (isWordSize(stride) && lane.tail().isPresent()))
                && reportStride(lane.span(), lane.writes() ? "overwrites part of its own output" : "takes bytes twice");
    }

    private boolean skips() {
        long stride = lane.stride();
        return lane.span() <= stride
                && lane.covered() < stride
                && lane.covered() == lane.count() * lane.width()
                && Long.bitCount(stride) == 1
                && purpose.isAlone()
                && (lane.tail().isPresent()
                        || (isWordSize(stride)
                                && purpose.transfersBytes()
                                && lane.first().start().constant() % stride == 0))
                && reportStride(lane.covered(), "drops the others");
    }

    private boolean endsBadly() {
        Bound bound = loop.bound().orElse(null);
        if (bound == null
                || lane.first().stride() < 0
                || !loop.otherExits().stream().allMatch(Stmt.Return.class::isInstance)) {
            return false;
        }
        long allotted = bytesPerRound(bound).orElse(lane.stride());
        if (allotted != lane.stride()) {
            return reportBound(
                    "the loop makes one round for every " + allotted + " bytes but moves on by " + lane.stride()
                            + ", so it " + (lane.stride() < allotted ? "stops short of the end" : "runs past the end"));
        }
        long span = lane.span();
        long room = span > lane.stride() ? -1 : lane.margin().orElse(-1L);
        if (room >= span) {
            return false;
        }
        boolean isForOtherWidth =
                isWordSize(room) && (room * 2 == span || (room == Integer.BYTES && span <= Long.BYTES));
        return (room == 0
                        || isForOtherWidth
                        || (room > 0
                                && tailSlack()
                                        .filter(rest -> rest.includes(bound.slack()))
                                        .isPresent()))
                && reportBound(
                        "each round " + takes + span + " bytes, but the loop goes on with only " + room + " left");
    }

    /** The bytes that the bound allots to a round, where the length that it comes from is known to count bytes. */
    private Optional<Long> bytesPerRound(Bound bound) {
        Atom words = wordCount(loop).orElse(null);
        if (words == null) {
            return tailSlack()
                    .filter(rest -> isWordSize(bound.pace()) && rest.factorOf(loop.round()) == -bound.pace())
                    .map(rest -> bound.pace());
        }
        boolean slides = lane.stride() == 1 && words.divisor() != lane.width();
        return Optional.of(words.divisor())
                .filter(divisor -> isWordSize(divisor) && !slides && purpose.isAlone())
                .filter(divisor -> lane.isSize(words.part())
                        || (lane.stride() == 1 && !lane.writes())
                        || lane.tail()
                                .flatMap(tail -> tail.loop().tripCount())
                                .filter(trips -> trips.includes(words.part()))
                                .isPresent());
    }

    /** The quotient that the program itself takes for a loop's trip count. */
    private static Optional<Atom> wordCount(Loop loop) {
        return loop.bound()
                .flatMap(bound -> bound.slack().find(Atom.Kind.QUOTIENT))
                .filter(words -> loop.tripCount().equals(Optional.of(Linear.of(words))));
    }

    private Optional<Linear> tailSlack() {
        return lane.tail()
                .flatMap(tail -> tail.loop().bound())
                .filter(rest -> rest.pace() == 1)
                .map(Bound::slack);
    }

    private boolean reportStride(long bytes, String effect) {
        return report(
                loop.statement(),
                "each round " + takes + bytes + " bytes but moves on by " + lane.stride() + ", so it " + effect);
    }

    /** A limit that is worked out right before its loop is part of it. */
    private boolean reportBound(String message) {
        Stmt statement = loop.statement();
        Node first = loop.bound().stream()
                .flatMap(bound -> Stream.of(bound.test().left(), bound.test().right()))
                .filter(side -> side.as(Expr.Binary.class).isPresent())
                .flatMap(side -> side.version().flatMap(Definition::at).stream())
                .filter(limit -> limit instanceof Stmt.Declare
                        && statement.parent() instanceof Stmt.Block block
                        && block.is(limit.parent())
                        && block.statements().stream()
                                .filter(between -> limit.isBefore(between) && between.isBefore(statement))
                                .allMatch(Stmt.Declare.class::isInstance))
                .findFirst()
                .orElse(statement);
        return report(first, message);
    }

    private boolean report(Node first, String message) {
        check.warning(first, message)
                .through(loop.statement())
                .because(
                        "a word is " + lane.width() + " bytes wide",
                        lane.first().site());
        return true;
    }
}
