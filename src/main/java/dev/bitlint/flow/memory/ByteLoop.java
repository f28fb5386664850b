package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** A loop that does nothing but copy or combine bytes one at a time, where words would give the same result. */
public record ByteLoop(Sweep sweep, List<Transfer> transfers) {

    public static Optional<ByteLoop> of(Flow flow, Sweep sweep) {
        List<Transfer> transfers = new ArrayList<>();
        for (Access access : sweep.accesses()) {
            if (access.writes()) {
                Optional<Transfer> transfer =
                        sweep.moveAt(access.node()).flatMap(move -> Transfer.of(flow, sweep, move));
                if (transfer.isEmpty() || access.isAtomic() || !Nesting.runsEachRound(access.node(), sweep.loop())) {
                    return Optional.empty();
                }
                transfers.add(transfer.get());
            }
        }
        ByteLoop loop = new ByteLoop(sweep, transfers);
        return !transfers.isEmpty() && loop.doesNothingElse(flow) && loop.isIndependent(flow)
                ? Optional.of(loop)
                : Optional.empty();
    }

    public Transfer first() {
        return transfers.get(0);
    }

    /** Beside its transfers it only counts, and what it reads goes nowhere else. */
    private boolean doesNothingElse(Flow flow) {
        for (Node node : sweep.loop().subtree()) {
            boolean isOtherWork = node instanceof Stmt.Throw
                    || (node instanceof Expr.Assign assign
                            && assign.target() instanceof Expr.ArrayAccess
                            && !isAccess(assign))
                    || (node instanceof Expr.Call call
                            && !isAccess(call)
                            && !call.name().equals("position")
                            && call.parent() instanceof Stmt.Evaluate);
            if (isOtherWork && Nesting.repeats(sweep.loop(), node)) {
                return false;
            }
        }
        Stream<Expr> reads = Stream.concat(
                sweep.accesses().stream().filter(access -> !access.writes()).map(Access::node),
                sweep.loop() instanceof Stmt.ForEach each ? each.local().accesses().stream() : Stream.empty());
        return reads.allMatch(read -> onlyFeedsStores(flow, read));
    }

    private boolean isAccess(Expr node) {
        return sweep.accesses().stream().anyMatch(access -> access.node().is(node));
    }

    private boolean onlyFeedsStores(Flow flow, Expr value) {
        if (transfers.stream()
                .anyMatch(transfer -> transfer.target().access().node().contains(value))) {
            return transfers.stream()
                    .allMatch(transfer -> transfer.target().access().node().parent() instanceof Stmt.Evaluate);
        }
        Node user = value.parent();
        while (user instanceof Expr && !(user instanceof Expr.Assign)) {
            user = user.parent();
        }
        Local holder = user instanceof Stmt.Declare declare
                ? declare.local()
                : user instanceof Expr.Assign assign && assign.target() instanceof Expr.LocalAccess target
                        ? target.local()
                        : null;
        int after = user == null ? 0 : user.site().index();
        return holder != null
                && holder.accesses().size() <= Long.BYTES
                && holder.accesses().stream()
                        .filter(Assignments::isRead)
                        .allMatch(read -> read.site().index() > after
                                && sweep.loop().contains(read)
                                && flow.localDefinition(read).isBefore(read)
                                && !flow.localDefinition(read).contains(read)
                                && onlyFeedsStores(flow, read));
    }

    /** No round reads what an earlier round, or another transfer, has written. */
    private boolean isIndependent(Flow flow) {
        for (Transfer transfer : transfers) {
            boolean isInPlace = transfer.sources().stream().allMatch(source -> isSameByte(source, transfer.target()));
            if (isInPlace && transfer.key() == null) {
                return false;
            }
            for (Move source : transfer.sources()) {
                boolean clashes = transfers.stream()
                        .anyMatch(other -> !other.equals(transfer) && source.sharesStorageWith(other.target()));
                if (clashes
                        || (!isSameByte(source, transfer.target())
                                && mayAlias(flow, source, transfer.target())
                                && !readsAhead(flow, source, transfer.target()))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isSameByte(Move source, Move target) {
        return source.sharesStorageWith(target) && source.start().equals(target.start());
    }

    /** Whether they are one storage here, or for some caller in the file. */
    private boolean mayAlias(Flow flow, Move source, Move target) {
        Expr from = source.access().storage();
        Expr to = target.access().storage();
        if (source.sharesStorageWith(target) || isViewOf(source, target) || isViewOf(target, source)) {
            return true;
        } else if (!(from instanceof Expr.LocalAccess one && to instanceof Expr.LocalAccess other)) {
            return from != null && to != null && flow.same(from, to);
        } else {
            return one.isParameter()
                    && other.isParameter()
                    && !source.start().equals(target.start())
                    && References.callsOf(one.routine()).stream()
                            .anyMatch(call -> References.argumentFor(one.local(), call)
                                    .flatMap(first -> References.argumentFor(other.local(), call)
                                            .filter(second -> flow.same(first, second)))
                                    .isPresent());
        }
    }

    private static boolean isViewOf(Move view, Move whole) {
        return view.storage()
                .asQuantity()
                .filter(quantity -> quantity.node() instanceof Expr.Call call
                        && call.name().matches("duplicate|slice|asSlice|asReadOnly(Buffer)?"))
                .filter(quantity -> quantity.parts().contains(whole.storage()))
                .isPresent();
    }

    /** Whether the source stays ahead of the target, so that it meets only bytes that are not yet overwritten. */
    static boolean readsAhead(Flow flow, Move source, Move target) {
        if (source.isRelative() || target.isRelative()) {
            return false;
        }
        Linear lead = source.start().minus(target.start()).times(target.stride());
        return (target.stride() > 0
                        && target.start().equals(Linear.of(0))
                        && target.access().api() != Access.Api.UNSAFE)
                || (lead.constant() >= 0
                        && lead.terms().entrySet().stream()
                                .allMatch(term -> term.getValue() > 0
                                        && term.getKey().node() instanceof Expr part
                                        && (term.getKey().is(Quantity.Kind.LENGTH)
                                                || flow.localValue(part).isNonNegative())));
    }

    /** The number of bytes, if it is a constant. */
    public OptionalLong length(Flow flow) {
        return sweep.rounds()
                .filter(rounds -> !sweep.hasOtherExit())
                .map(rounds -> Ranges.constant(flow, rounds))
                .orElse(OptionalLong.empty());
    }
}
