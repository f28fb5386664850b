package dev.bitlint.analysis;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.Evaluator;
import dev.bitlint.analysis.eval.Run;
import dev.bitlint.analysis.graph.Graph;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.knowledge.Contract;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The way into the analysis: {@link #term} leads to an expression's definitions, uses, guards and values, and the rest
 * runs code. Answers are cached, so a flow belongs to one thread.
 */
public final class Flow {

    private final Evaluator evaluator;
    private final Graph graph;
    private @Nullable Flow strict;
    private final Map<Boolean, Flow> wholePrograms = new HashMap<>();
    private final Map<Class<?>, Object> analyses = new HashMap<>();

    public Flow() {
        this(Contracts.shipped());
    }

    public Flow(Contracts contracts) {
        this(new Evaluator(contracts));
    }

    private Flow(Evaluator evaluator) {
        this.evaluator = evaluator;
        graph = new Graph(evaluator);
    }

    /** A twin whose answers rest on no assumption, for proving that two pieces of code are equivalent. */
    public Flow strict() {
        if (strict == null) {
            strict = isStrict() ? this : new Flow(evaluator.strict());
        }
        return strict;
    }

    /**
     * A twin that takes the scanned code to be the whole program: a parameter has the values that its callers pass, and a
     * field those that its writers store. It builds other files, and serves only to drop findings.
     *
     * @param trustsExported whether that goes for public API too, which code out of sight may use
     */
    public Flow wholeProgram(boolean trustsExported) {
        return wholePrograms.computeIfAbsent(
                trustsExported,
                trusts -> new Flow(evaluator.wholeProgram(trusts).withoutOverflow()));
    }

    /** A new twin to which these parameters have these values, as in one call. */
    public Flow given(Map<Local, Value> arguments) {
        return new Flow(evaluator.given(arguments));
    }

    /** The calls of a routine. Only a whole program looks beyond those of a private one, and builds each caller for that. */
    public List<Expr.Call> callsOf(Routine routine) {
        return callsOf(routine, Integer.MAX_VALUE);
    }

    /** The first of those, which builds no later caller. */
    public List<Expr.Call> callsOf(Routine routine, int most) {
        return evaluator.callsOf(routine, most);
    }

    public boolean isStrict() {
        return evaluator.isStrict();
    }

    public Contracts contracts() {
        return evaluator.contracts();
    }

    /** What is known of the method that a call names. */
    public Contract contract(Expr.Call call) {
        return evaluator.contractOf(call);
    }

    /** Whether the call changes nothing, and gives the same result until something else does. */
    public boolean isPure(Expr.Call call) {
        return evaluator.isPure(call);
    }

    /** An expression's place in the graph, from which its definitions, uses, guards and values are reached. */
    public Term term(Expr expression) {
        return graph.term(expression);
    }

    /** The conditions that every run has passed when it gets to a node, nearest first. */
    public List<Guard> guardsAt(Node node) {
        return graph.guardsAt(node);
    }

    /** The one instance of an analysis that builds on this one, so that rules share what it has worked out. */
    public <T> T shared(Class<T> analysis, Function<Flow, T> create) {
        Object known = analyses.get(analysis);
        if (known == null) {
            known = create.apply(this);
            analyses.put(analysis, known);
        }
        return analysis.cast(known);
    }

    /** What an integer or boolean expression can be. In code that no run reaches, all that its type allows. */
    public Value value(Expr expression) {
        return evaluator.datum(expression).orElse(Datum.unknown()).as(expression.type());
    }

    /** What a local can be as a statement begins, given a read of it in that statement or a later one. */
    public Value valueBefore(Stmt statement, Expr.LocalAccess read) {
        return evaluator.before(statement, read).orElse(Datum.anyOf(read.type()));
    }

    public boolean isReachable(Expr expression) {
        return evaluator.datum(expression).isPresent();
    }

    /** The length of an array or a string, or the capacity of a buffer. */
    public Value length(Expr array) {
        return evaluator.length(array);
    }

    /** The values of an expression, one for each round of a short loop around it, in the runs that one call starts. */
    public List<Value> valuesWhenCalledBy(Expr.Call call, Expr expression) {
        Map<Local, Value> passed = new HashMap<>();
        for (Local parameter : expression.routine().parameters()) {
            References.argumentFor(parameter, call)
                    .filter(argument -> argument.type().isIntegral())
                    .ifPresent(argument -> passed.put(parameter, value(argument)));
        }
        return evaluator.visitsWith(passed, expression);
    }

    /** The simplest values of an expression's operands that the types and guards allow and that pass a test. */
    public Optional<Sample> sample(Expr subject, Predicate<Sample> wanted) {
        return sample(subject, wanted, any -> true);
    }

    /** With a dearer test too, which is put only to the samples that a run from the routine's entry lets through. */
    public Optional<Sample> sample(Expr subject, Predicate<Sample> wanted, Predicate<Sample> confirms) {
        return new SampleSearch(evaluator, term(subject), wanted, confirms).find();
    }

    /** Runs statements on their own, step by step, from the given locals and with the given results for some parts. */
    public Run run(List<Stmt> statements, Map<Local, Value> locals, Map<Site, Datum> given) {
        return evaluator.run(statements, locals, given);
    }

    public Run run(Expr expression, Map<Local, Value> locals, Map<Site, Datum> given) {
        return evaluator.run(expression, locals, given);
    }
}
