package dev.bitlint.analysis.graph;

import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Follows a value along its copies to their ends. */
final class Walks {
    /** Keeps the work for one question bounded in generated code. Evidence from further away is worth little. */
    static final int MOST_STEPS = 200;

    /** So many nodes to either side of an expression are near it. */
    private static final int NEAR = 300;

    private Walks() {}

    /** The places that a value was copied through, and those of them at which it began. */
    record Trail(List<Term> copies, List<Term> sources) {}

    static Trail back(Term start, Reach reach) {
        if (stepBack(start, reach).isEnd()) {
            return new Trail(List.of(start), List.of(start));
        }
        Trail trail = new Trail(new ArrayList<>(), new ArrayList<>());
        back(start, reach, new HashSet<>(), trail);
        return new Trail(List.copyOf(trail.copies()), List.copyOf(trail.sources()));
    }

    private static Step stepBack(Term term, Reach reach) {
        return term.expression() instanceof Expr.Cast cast && cast.widens()
                ? Step.to(term.part(cast.operand()))
                : term.origins(reach);
    }

    private static void back(Term term, Reach reach, Set<Term> seen, Trail trail) {
        if (!seen.add(term)) {
            return;
        }
        trail.copies().add(term);
        Step step = seen.size() > MOST_STEPS ? Step.OPEN : stepBack(term, reach);
        if (step.isOpen()) {
            trail.sources().add(term);
        }
        for (Term origin : step.copies()) {
            back(origin, reach, seen, trail);
        }
    }

    static List<Term> forward(List<Term> starts, Reach reach) {
        if (starts.size() == 1 && stepForward(starts.get(0), reach).isEmpty()) {
            return starts;
        }
        Set<Term> seen = new LinkedHashSet<>(starts);
        List<Term> copies = new ArrayList<>(seen);
        for (int at = 0; at < copies.size() && at < MOST_STEPS; at++) {
            for (Term found : stepForward(copies.get(at), reach)) {
                if (seen.add(found)) {
                    copies.add(found);
                }
            }
        }
        return List.copyOf(copies);
    }

    private static List<Term> stepForward(Term term, Reach reach) {
        return term.expression().parent() instanceof Expr.Cast cast
                ? List.of(term.part(cast))
                : term.destinations(reach).copies();
    }

    static List<Use> usesOf(List<Term> copies, Reach reach) {
        List<Use> uses = new ArrayList<>(copies.size());
        for (int at = 0; at < copies.size(); at++) {
            Term copy = copies.get(at);
            Node user = copy.expression().parent();
            if (user != null
                    && !(user instanceof Expr.Cast)
                    && copy.destinations(reach).isOpen()) {
                uses.add(new Use(copy, user));
            }
        }
        return List.copyOf(uses);
    }

    static List<Term> near(Term term) {
        Term call = term.context.call();
        if (call != null) {
            return near(call);
        }
        List<Node> nodes = term.context.routine.nodes();
        int at = term.expression().site().index();
        List<Term> found = new ArrayList<>();
        addOperations(term.context, nodes.subList(Math.max(0, at - NEAR), Math.min(nodes.size(), at + NEAR)), found);
        return found;
    }

    private static void addOperations(Context context, List<Node> nodes, List<Term> found) {
        for (Node node : nodes) {
            if (node instanceof Expr.Binary operation) {
                found.add(context.term(operation));
            } else if (node instanceof Expr.Call call
                    && call.method().owner().equals(context.routine.owner())
                    && found.size() < NEAR) {
                Context helper = context.enter(call, Reach.ROUTINE);
                if (helper != null) {
                    addOperations(helper, helper.routine.nodes(), found);
                }
            }
        }
    }

    /** All that the value was copied through, the other reads of the variables among those, and the copies of them all. */
    static List<Term> around(Term start) {
        List<Term> trail = start.trail(Reach.PROGRAM);
        List<Term> holders = new ArrayList<>(trail);
        Set<Field> fields = new HashSet<>();
        for (Term copy : trail) {
            if (copy.expression() instanceof Expr.LocalAccess) {
                copy.version().ifPresent(version -> holders.addAll(copy.context.terms(version.reads())));
            } else if (copy.expression() instanceof Expr.FieldAccess access && fields.add(access.field())) {
                Stream.concat(Stream.of(start.expression().routine().unit()), access.field().unit().stream())
                        .distinct()
                        .flatMap(unit -> copy.context.graph.mentions(access.field(), unit).stream()
                                .filter(Assignments::isRead)
                                .limit(MOST_STEPS / 2))
                        .forEach(read -> holders.add(copy.context.graph.term(read)));
            }
        }
        return forward(holders, Reach.PROGRAM);
    }
}
