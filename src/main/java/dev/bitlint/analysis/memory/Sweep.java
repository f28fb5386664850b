package dev.bitlint.analysis.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Definition;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.analysis.loops.Loop;
import dev.bitlint.analysis.loops.Loops;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An innermost loop, seen as accesses that move through memory. */
public final class Sweep {
    /** In nodes. */
    private static final int NEAR = 600;

    private final Flow flow;
    private final Loops loops;
    private final Stmt statement;
    private final List<Access> accesses = new ArrayList<>();
    private final List<Walk> walks = new ArrayList<>();

    private Sweep(Flow flow, Loops loops, Stmt statement) {
        this.flow = flow;
        this.loops = loops;
        this.statement = statement;
        Accesses.candidatesIn(statement)
                .filter(code -> Nesting.repeats(statement, code))
                .forEach(code -> accesses.addAll(Accesses.madeBy(flow, flow.term(code))));
        accesses.forEach(access -> walkOf(access).ifPresent(walks::add));
        if (statement instanceof Stmt.ForEach each && each.source().type().is("byte[]")) {
            for (Expr read : each.local().accesses()) {
                Term element = flow.term(read);
                if (element.version().flatMap(Definition::at).filter(each::is).isPresent()) {
                    Access access =
                            Accesses.ofByte(element, Access.Medium.ARRAY, flow.term(each.source()), element, null);
                    accesses.add(access);
                    walks.add(new Walk(access, read, storageOf(access), Linear.ZERO, 1));
                }
            }
        }
    }

    /** Empty unless the node is a loop with no loop inside it. */
    public static Optional<Sweep> of(Flow flow, Loops loops, Node node) {
        return node.isLoop() && Nesting.bodyOf(node).all(Stmt.class).stream().noneMatch(Node::isLoop)
                ? Optional.of(new Sweep(flow, loops, (Stmt) node))
                : Optional.empty();
    }

    public Loops loops() {
        return loops;
    }

    public Loop loop() {
        return loops.of(statement);
    }

    public Stmt statement() {
        return statement;
    }

    public List<Access> accesses() {
        return accesses;
    }

    /** The accesses whose storage stays, and whose offset moves evenly or not at all. */
    public List<Walk> walks() {
        return walks;
    }

    /** The read that gives a value, through any copies and casts. */
    public Optional<Walk> readOf(Term value) {
        return walks.stream().filter(walk -> walk.access().gives(value)).findFirst();
    }

    /** What makes an access in the loop itself. */
    public Expr siteOf(Access access) {
        return access.term().seenFrom(statement().routine()).orElseThrow();
    }

    /** The object that an access works on: the array, where a buffer or a segment just wraps one. */
    public Linear storageOf(Access access) {
        Term storage = access.storage();
        if (storage == null) {
            return Linear.ZERO;
        }
        for (Optional<Term> inner = Optional.of(storage);
                inner.isPresent() && !isOwnCursor(access, storage);
                inner = Backing.sameMemoryAs(storage.definition())) {
            storage = inner.get();
        }
        return loops.formOf(storage);
    }

    /** Only a chained call shares its target's position. */
    private static boolean isOwnCursor(Access access, Term storage) {
        return access.offset() == null && storage.contract().accessor().isEmpty();
    }

    private Optional<Walk> walkOf(Access access) {
        Linear storage = storageOf(access);
        Expr site = siteOf(access);
        if (storage.changesIn(statement())) {
            return Optional.empty();
        } else if (access.offset() != null) {
            return loop().progressionOf(loops.formOf(access.offset()).times(access.scale()))
                    .map(offsets -> new Walk(access, site, storage, offsets.start(), offsets.stride()));
        }
        long stride = 0;
        long earlier = 0;
        for (Access other : accesses) {
            if (other.offset() == null && storageOf(other).equals(storage)) {
                if (!loop().runsEachRound(siteOf(other))) {
                    return Optional.empty();
                }
                stride += other.width();
                earlier += siteOf(other).site().end() < site.site().end() ? other.width() : 0;
            }
        }
        return Optional.of(
                new Walk(access, site, storage, loop().unknownOnEntry().plus(earlier), stride));
    }

    /** The loops shortly before this one that access memory, nearest first. */
    public Stream<Sweep> earlier() {
        return near(statement().site().index() - 1, -1);
    }

    /** The loops shortly after this one that access memory, nearest first. */
    public Stream<Sweep> later() {
        return near(statement().endIndex(), 1);
    }

    private Stream<Sweep> near(int from, int direction) {
        List<Node> nodes = statement().routine().nodes();
        return IntStream.iterate(
                        from, at -> at >= 0 && at < nodes.size() && Math.abs(at - from) < NEAR, at -> at + direction)
                .mapToObj(nodes::get)
                .filter(Node::isLoop)
                .flatMap(node -> of(flow, loops, node).stream())
                .filter(sweep -> !sweep.accesses.isEmpty());
    }
}
