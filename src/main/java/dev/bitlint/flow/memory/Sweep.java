package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A loop with no loop inside it, seen as accesses that move through memory. */
public final class Sweep {
    /** In nodes. */
    private static final int NEAR = 600;

    /** The loop goes on while {@code slack - pace * round} is not negative. */
    record Bound(Expr.Binary test, Linear slack, long pace) {}

    private final Flow flow;
    private final Offsets offsets;
    private final Stmt loop;
    private final List<Access> accesses;
    private final Optional<Bound> bound;
    private final Optional<Linear> rounds;
    private final List<Move> moves = new ArrayList<>();

    private Sweep(Flow flow, Offsets offsets, Stmt loop, List<Access> accesses) {
        this.flow = flow;
        this.offsets = offsets;
        this.loop = loop;
        this.accesses = accesses;
        this.bound = boundOf(loop);
        this.rounds = roundsOf(loop);
        accesses.forEach(access -> moveOf(access).ifPresent(moves::add));
    }

    /** Empty unless the node is an innermost loop that reads or writes bytes. */
    public static Optional<Sweep> of(Flow flow, Node node) {
        return node.isLoop() ? of(flow, new Offsets(flow, node.routine()), node) : Optional.empty();
    }

    private static Optional<Sweep> of(Flow flow, Offsets offsets, Node node) {
        if (!(node instanceof Stmt loop && loop.isLoop())
                || !Nesting.bodyOf(loop).all(Stmt.Loop.class).isEmpty()
                || !Nesting.bodyOf(loop).all(Stmt.ForEach.class).isEmpty()) {
            return Optional.empty();
        }
        List<Access> accesses = accessesIn(flow, loop);
        return accesses.isEmpty() ? Optional.empty() : Optional.of(new Sweep(flow, offsets, loop, accesses));
    }

    /** Of a loop that need not access anything. */
    static Sweep ofAny(Flow flow, Offsets offsets, Stmt loop) {
        return new Sweep(flow, offsets, loop, accessesIn(flow, loop));
    }

    private static List<Access> accessesIn(Flow flow, Stmt loop) {
        List<Access> accesses = new ArrayList<>();
        for (Node inner : loop.routine()
                .nodes()
                .subList(Nesting.firstRepeated(loop).site().index(), loop.endIndex())) {
            Access access = Accesses.throughHelpers(flow, inner).orElse(null);
            if (access != null) {
                accesses.add(access);
            }
        }
        return accesses;
    }

    /** The same, in forms that can be spelt as code in the loop's place. */
    Sweep asWritten() {
        return new Sweep(flow, offsets.asWrittenIn(loop), loop, accesses);
    }

    Stmt loop() {
        return loop;
    }

    Offsets offsets() {
        return offsets;
    }

    public List<Access> accesses() {
        return accesses;
    }

    /** The accesses whose storage stays and whose offset moves evenly, or not at all. */
    List<Move> moves() {
        return moves;
    }

    /** Whether the loop reads the storage of a move. */
    boolean reads(Move other) {
        return moves.stream().anyMatch(move -> !move.access().writes() && move.sharesStorageWith(other));
    }

    Optional<Move> moveAt(Expr node) {
        return moves.stream().filter(move -> move.access().node().is(node)).findFirst();
    }

    private Optional<Move> moveOf(Access access) {
        Linear storage = storageOf(access);
        if (storage.changesIn(loop)) {
            return Optional.empty();
        } else if (access.offset() == null) {
            return relative(access, storage);
        }
        if (access.offset().uncast() instanceof Expr.LocalAccess && isOwnPosition(access.offset(), storage)) {
            return relative(access, storage).filter(move -> move.stride() != 0);
        }
        Linear offset = offsets.of(access.offset()).times(access.scale());
        Linear start = inFirstRound(offset);
        return start.changesIn(loop)
                ? Optional.empty()
                : Optional.of(new Move(
                        access,
                        storage,
                        start,
                        offset.factorOf(offsets.quantities().round(loop))));
    }

    /** Whether an offset is the position that a buffer has when each round begins. */
    private boolean isOwnPosition(Expr offset, Linear storage) {
        return offsets.of(offset)
                .asQuantity()
                .filter(quantity -> quantity.parts().equals(List.of(storage)) && quantity.changesIn(loop))
                .filter(quantity ->
                        quantity.node() instanceof Expr.Call call && call.name().equals("position"))
                .filter(quantity ->
                        accesses.stream().allMatch(access -> quantity.node().isBefore(access.node())))
                .isPresent();
    }

    private Optional<Move> relative(Access access, Linear storage) {
        long stride = 0;
        long earlier = 0;
        for (Access other : accesses) {
            if (other.offset() == null && storageOf(other).equals(storage)) {
                if (!Nesting.runsEachRound(other.node(), loop)) {
                    return Optional.empty();
                }
                stride += other.width();
                earlier += other.node().site().end() < access.node().site().end() ? other.width() : 0;
            }
        }
        return Optional.of(new Move(
                access, storage, offsets.quantities().unique(loop, List.of()).plus(earlier), stride));
    }

    /** The object that an access works on: the array, where a buffer or a segment just wraps one. */
    Linear storageOf(Access access) {
        if (access.storage() == null) {
            return Linear.of(0);
        }
        Linear object = offsets.of(access.storage());
        Node origin = object.asQuantity().map(Quantity::node).orElse(loop);
        while (origin instanceof Expr.Call call && call.name().equals("order") && call.target() != null) {
            origin = call.target();
        }
        return origin instanceof Expr.Call call
                        && call.arguments().size() == 1
                        && (call.name().equals("wrap") || call.name().equals("ofArray"))
                ? offsets.of(call.argument(0))
                : object;
    }

    Linear inFirstRound(Linear form) {
        return form.with(offsets.quantities().round(loop), Linear.of(0));
    }

    /** The test that ends the loop, if it is one comparison and made before each round. */
    Optional<Bound> bound() {
        return bound;
    }

    private Optional<Bound> boundOf(Stmt loop) {
        if (!(loop instanceof Stmt.Loop plain
                && plain.testsFirst()
                && plain.condition() instanceof Expr.Binary test
                && test.operator().isComparison()
                && test.left().type().isIntegral())) {
            return Optional.empty();
        }
        Linear excess = offsets.of(test.left()).minus(offsets.of(test.right()));
        Quantity round = offsets.quantities().round(loop);
        Linear slack = switch (test.operator()) {
            case GREATER_OR_EQUAL -> excess;
            case GREATER -> excess.plus(-1);
            case LESS_OR_EQUAL -> excess.times(-1);
            case LESS -> excess.times(-1).plus(-1);
            default -> excess.times(-Long.signum(excess.factorOf(round))).plus(-1);
        };
        return test.is(Operator.EQUAL) || inFirstRound(slack).changesIn(loop)
                ? Optional.empty()
                : Optional.of(new Bound(test, inFirstRound(slack), -slack.factorOf(round)));
    }

    /** Whether anything but its test can end the loop. */
    boolean hasOtherExit() {
        return loop.subtree().stream().anyMatch(node -> node instanceof Stmt.Break || node instanceof Stmt.Throw);
    }

    /** How many rounds the loop's test allows, where that is linear. Less than zero means none. */
    Optional<Linear> rounds() {
        return rounds;
    }

    private Optional<Linear> roundsOf(Stmt loop) {
        if (loop instanceof Stmt.ForEach each) {
            return each.source().type().is(Type.Kind.ARRAY)
                    ? Optional.of(offsets.lengthOf(each.source()))
                    : Optional.empty();
        }
        return bound().filter(bound -> bound.pace() > 0
                        && bound.slack().terms().values().stream().allMatch(factor -> factor % bound.pace() == 0))
                .map(bound -> {
                    Map<Quantity, Long> terms =
                            new LinkedHashMap<>(bound.slack().terms());
                    terms.replaceAll((quantity, factor) -> factor / bound.pace());
                    return new Linear(terms, Math.floorDiv(bound.slack().constant(), bound.pace()) + 1);
                });
    }

    /** The sweeps shortly before this one, nearest first. */
    Stream<Sweep> earlier() {
        return near(loop.site().index() - 1, -1);
    }

    /** The sweeps shortly after this one, nearest first. */
    Stream<Sweep> later() {
        return near(loop.endIndex(), 1);
    }

    private Stream<Sweep> near(int from, int direction) {
        List<Node> nodes = loop.routine().nodes();
        return IntStream.iterate(
                        from, at -> at >= 0 && at < nodes.size() && Math.abs(at - from) < NEAR, at -> at + direction)
                .mapToObj(at -> of(flow, offsets, nodes.get(at)))
                .flatMap(Optional::stream);
    }
}
