package dev.bitlint.rules.bytewise;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Atom;
import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.analysis.memory.Access;
import dev.bitlint.analysis.memory.Walk;
import dev.bitlint.ir.Expr;
import dev.bitlint.knowledge.Tag;
import java.util.List;

/** Finds rounds that read what an earlier round has written, so that a bulk copy would give another result. */
final class Dependences {
    private Dependences() {}

    static boolean areAbsent(List<Transfer> transfers) {
        for (Transfer transfer : transfers) {
            Walk target = transfer.target();
            if (transfer.keys().isEmpty()
                    && transfer.sources().stream().allMatch(source -> isSameByte(source, target))) {
                return false;
            }
            for (Walk source : transfer.sources()) {
                boolean readsAnothers = transfers.stream()
                        .anyMatch(other -> !other.equals(transfer) && source.sharesStorageWith(other.target()));
                if (readsAnothers
                        || (!isSameByte(source, target) && !readsAhead(source, target) && mayAlias(source, target))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isSameByte(Walk source, Walk target) {
        return source.sharesStorageWith(target) && source.start().equals(target.start());
    }

    /** Whether they are one storage here, or for some caller in the file. */
    private static boolean mayAlias(Walk source, Walk target) {
        Term from = source.access().storage();
        Term to = target.access().storage();
        if (source.sharesStorageWith(target) || from == null || to == null) {
            return source.sharesStorageWith(target);
        } else if (wholeOf(from).isAlike(wholeOf(to))) {
            return true;
        }
        List<Term> targets = to.definition().arguments();
        return !source.start().equals(target.start())
                && from.definition().arguments().stream()
                        .anyMatch(one -> targets.stream()
                                .anyMatch(other -> one.expression().parent() instanceof Expr.Call call
                                        && call.is(other.expression().parent())
                                        && one.isSame(other)));
    }

    private static Term wholeOf(Term view) {
        return view.contract().has(Tag.VIEW) ? view.target().orElse(view) : view;
    }

    /** Whether the source stays ahead of the target, so that it meets only bytes that are not yet overwritten. */
    private static boolean readsAhead(Walk source, Walk target) {
        if (source.isRelative() || target.isRelative()) {
            return false;
        }
        Linear lead = source.start().minus(target.start()).times(target.stride());
        return (target.stride() > 0
                        && target.start().equals(Linear.ZERO)
                        && target.access().medium() != Access.Medium.RAW)
                || (lead.constant() >= 0
                        && lead.atoms().stream()
                                .allMatch(atom -> lead.factorOf(atom) > 0
                                        && (atom.is(Atom.Kind.LENGTH)
                                                || atom.term()
                                                        .filter(term -> term.localValue()
                                                                .isNonNegative())
                                                        .isPresent())));
    }
}
