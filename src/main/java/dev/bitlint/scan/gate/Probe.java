package dev.bitlint.scan.gate;

import dev.bitlint.api.Condition;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.source.Sketch;
import dev.bitlint.source.sieve.Construct;
import java.util.ArrayList;
import java.util.List;

/** What one subscription needs of a member's tokens, and of its resolved operations. */
final class Probe {
    /** For a kind of node that is no construct, and so may be anywhere. */
    private static final long ANYWHERE = 0;

    private static final long WITHOUT_TOKEN =
            Construct.CONVERSION.bit() | Construct.CONSTANT.bit() | Construct.CALL.bit();

    /** Past so many pairs of operations, they are taken to nest as they should. */
    private static final long MOST_PAIRS = 10_000;

    private record Neighbours(Condition.Relation relation, List<Probe> alternatives) {}

    private final long constructs;
    private final long names;
    private final Subscription subscription;
    private final Probes probes;
    private final List<Neighbours> neighbours = new ArrayList<>();

    Probe(Subscription subscription, Probes probes) {
        this.subscription = subscription;
        this.probes = probes;
        long narrowed = constructsOf(subscription.kind());
        long named = 0;
        for (Condition condition : subscription.conditions()) {
            long asked = constructsOf(condition);
            narrowed = asked == ANYWHERE ? narrowed : asked;
            named |= probes.nameTestFor(condition, subscription);
            if (condition instanceof Condition.Near near) {
                neighbours.add(new Neighbours(near.relation(), probes.of(near.alternatives())));
            }
        }
        constructs = narrowed;
        names = named;
    }

    /** Whether it has to read a member's names, which costs far more than its constructs. */
    boolean readsNames() {
        return names != 0
                || neighbours.stream()
                        .flatMap(near -> near.alternatives().stream())
                        .anyMatch(Probe::readsNames);
    }

    Subscription subscription() {
        return subscription;
    }

    private static long constructsOf(Class<? extends Node> kind) {
        if (kind == Expr.Call.class) {
            return Construct.CALL.bit();
        } else if (kind == Expr.Cast.class) {
            return Construct.CAST.bit() | Construct.CONVERSION.bit();
        } else if (kind == Expr.ArrayAccess.class) {
            return Construct.ARRAY_ACCESS.bit();
        } else if (kind == Expr.Conditional.class) {
            return Construct.CONDITIONAL.bit();
        } else if (kind == Stmt.Switch.class || kind == Expr.Switch.class) {
            return Construct.SWITCH.bit();
        }
        return kind == Stmt.Loop.class || kind == Stmt.ForEach.class ? Construct.LOOP.bit() : ANYWHERE;
    }

    private static long constructsOf(Condition condition) {
        if (condition instanceof Condition.HasOperator wanted) {
            long bits = 0;
            for (Operator operator : wanted.operators()) {
                bits |= Construct.valueOf(operator.name()).bit();
            }
            return bits;
        } else if (condition instanceof Condition.Converts conversion
                && conversion.change() != Condition.Change.WIDENS) {
            return Construct.CAST.bit();
        } else if (condition instanceof Condition.IsConstant) {
            return Construct.CONSTANT.bit();
        }
        return condition instanceof Condition.IsLoop ? Construct.LOOP.bit() : ANYWHERE;
    }

    static boolean anyMayMatch(List<Probe> probes, Clues clues) {
        for (int at = 0; at < probes.size(); at++) {
            if (probes.get(at).mayMatch(clues)) {
                return true;
            }
        }
        return false;
    }

    boolean mayMatch(Clues clues) {
        if (constructs != ANYWHERE && (constructs & WITHOUT_TOKEN) == 0 && !clues.hasAnyOf(constructs)) {
            return false;
        }
        for (int at = 0; at < neighbours.size(); at++) {
            if (!anyMayMatch(neighbours.get(at).alternatives(), clues)) {
                return false;
            }
        }
        return clues.meetsAll(names);
    }

    static boolean anyMayMatch(List<Probe> probes, Clues clues, Operations operations) {
        for (Probe probe : probes) {
            if (probe.constructs == ANYWHERE
                    ? probe.mayMatchAnywhere(clues, operations)
                    : !probe.matches(clues, operations).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private boolean mayMatchAnywhere(Clues clues, Operations operations) {
        if (!mayMatch(clues)) {
            return false;
        }
        for (Neighbours wanted : neighbours) {
            if (!anyMayMatch(wanted.alternatives(), clues, operations)) {
                return false;
            }
        }
        return true;
    }

    private List<Sketch.Operation> matches(Clues clues, Operations operations) {
        if (!operations.hasAnyOf(constructs) || !mayMatch(clues)) {
            return List.of();
        }
        List<Sketch.Operation> matches = operations.of(constructs);
        matches.removeIf(operation -> !SketchConditions.mayHold(subscription.conditions(), operation, probes));
        for (int at = 0; at < neighbours.size() && !matches.isEmpty(); at++) {
            keepBeside(neighbours.get(at), matches, clues, operations);
        }
        return matches;
    }

    private static void keepBeside(
            Neighbours wanted, List<Sketch.Operation> matches, Clues clues, Operations operations) {
        List<Sketch.Operation> others = new ArrayList<>();
        for (Probe alternative : wanted.alternatives()) {
            if (alternative.constructs != ANYWHERE) {
                others.addAll(alternative.matches(clues, operations));
                if (!others.isEmpty() && wanted.relation() == Condition.Relation.SAME_ROUTINE) {
                    return;
                }
            } else if (alternative.mayMatchAnywhere(clues, operations)) {
                return;
            }
        }
        if (others.isEmpty()) {
            matches.clear();
        } else if ((long) others.size() * matches.size() <= MOST_PAIRS) {
            boolean isInner = wanted.relation() == Condition.Relation.WITHIN;
            matches.removeIf(match -> !nestsWithAny(match, isInner, others));
        }
    }

    private static boolean nestsWithAny(Sketch.Operation match, boolean isInner, List<Sketch.Operation> others) {
        for (int at = 0; at < others.size(); at++) {
            if (isInner ? others.get(at).contains(match) : match.contains(others.get(at))) {
                return true;
            }
        }
        return false;
    }
}
