package dev.bitlint.analysis.loops;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Relation;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The summary of one loop, whichever way it is written. It is equal only to itself. */
public final class Loop {
    private final Flow flow;
    private final LinearForms forms;
    private final Stmt statement;
    private final Atom round;
    private final Atom unknown = new Atom(Atom.Kind.RESULT, null, List.of(), 1, null);
    private final List<Node> otherExits = new ArrayList<>();
    private final @Nullable Bound bound;
    private final boolean isCounted;

    Loop(Flow flow, LinearForms forms, Stmt statement) {
        this.flow = flow;
        this.forms = forms;
        this.statement = statement;
        round = forms.atoms.round(statement);
        Exits exits = new Exits(flow, statement);
        Bound first = null;
        boolean allCount = exits.jumps.isEmpty();
        for (Exits.Test test : exits.tests) {
            Bound found = test.guard()
                    .relation()
                    .flatMap(relation -> boundBy(relation, test.comesFirst()))
                    .filter(candidate -> candidate.pace() > 0 || exits.tests.size() == 1)
                    .orElse(null);
            allCount &= found != null && found.pace() > 0;
            if (found == null || first != null || statement instanceof Stmt.ForEach) {
                otherExits.add(test.exit());
            } else {
                first = found;
            }
        }
        otherExits.addAll(exits.jumps);
        bound = first;
        isCounted = allCount && (first != null || statement instanceof Stmt.ForEach);
    }

    public Stmt statement() {
        return statement;
    }

    /** How many rounds are complete. In the forms of code after the loop, that is how many it ran. */
    public Atom round() {
        return round;
    }

    /** Stands for a value that no code computes, such as a buffer's position as the loop begins. */
    public Linear unknownOnEntry() {
        return Linear.of(unknown);
    }

    /** How a value moves from round to round, if it does so evenly. */
    public Optional<Progression> progressionOf(Term term) {
        return progressionOf(forms.of(term));
    }

    public Optional<Progression> progressionOf(Linear form) {
        Linear start = form.with(round, Linear.ZERO);
        return start.changesIn(statement)
                ? Optional.empty()
                : Optional.of(new Progression(this, start, form.factorOf(round)));
    }

    /** The variables to which every round adds the same constant, with their values as a round begins. */
    public Map<Variable, Progression> inductionVariables() {
        Map<Variable, Progression> found = new LinkedHashMap<>();
        for (Expr read : statement.all(Expr.class)) {
            Variable variable = Variable.namedBy(read).orElse(null);
            if (variable != null
                    && Assignments.isRead(read)
                    && statement.is(flow.term(read)
                            .version()
                            .map(LinearForms::loopHeadedBy)
                            .orElse(null))) {
                progressionOf(flow.term(read))
                        .filter(values -> values.stride() != 0)
                        .ifPresent(values -> found.put(variable, values));
            }
        }
        return found;
    }

    /** The induction variables that its bound compares. */
    public List<Progression> testedCounters() {
        Map<Variable, Progression> counters = inductionVariables();
        return bound().stream()
                .flatMap(test -> Stream.of(test.test().left(), test.test().right()))
                .flatMap(side -> side.parts().stream())
                .flatMap(part -> part.variable().stream())
                .distinct()
                .filter(counters::containsKey)
                .map(counters::get)
                .toList();
    }

    /** The first comparison that counts the rounds: in the condition, or before a jump out of the body. */
    public Optional<Bound> bound() {
        return Optional.ofNullable(bound);
    }

    /** What else can end it: each {@code break}, {@code return} or {@code throw}, and a condition with more to it. */
    public List<Node> otherExits() {
        return otherExits;
    }

    /** Whether only counters end it, so that the number of its rounds is settled as it begins. */
    public boolean isCounted() {
        return isCounted;
    }

    /** How many rounds its bound or its array allows. Less than 0 means none, or one if the test comes last. */
    public Optional<Linear> tripCount() {
        if (statement instanceof Stmt.ForEach each) {
            return each.source().type().is(Type.Kind.ARRAY)
                    ? Optional.of(forms.lengthOf(flow.term(each.source())))
                    : Optional.empty();
        }
        return bound().filter(test -> test.pace() > 0)
                .map(test -> forms.atoms.quotient(test.slack().plus(test.pace()), test.pace()));
    }

    /** Whether each complete round runs a node exactly once. */
    public boolean runsEachRound(Node node) {
        return Nesting.repeats(statement, node) && Nesting.runsEachRound(node, statement);
    }

    private Optional<Bound> boundBy(Relation test, boolean comesFirst) {
        if (test.operator() == Operator.EQUAL || !test.left().type().isIntegral()) {
            return Optional.empty();
        }
        Linear excess = forms.of(test.left()).minus(forms.of(test.right()));
        Linear slack = switch (test.operator()) {
            case GREATER_OR_EQUAL -> excess;
            case GREATER -> excess.plus(-1);
            case LESS_OR_EQUAL -> excess.times(-1);
            case LESS -> excess.times(-1).plus(-1);
            default -> excess.times(excess.factorOf(round) > 0 ? -1 : 1).plus(-1);
        };
        return progressionOf(slack)
                .filter(left -> left.stride() <= 0)
                .map(left -> new Bound(
                        test, left.start().plus(comesFirst ? 0 : -left.stride()), -left.stride(), comesFirst));
    }
}
