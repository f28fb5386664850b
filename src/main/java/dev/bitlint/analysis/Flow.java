package dev.bitlint.analysis;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.Evaluator;
import dev.bitlint.analysis.eval.Folding;
import dev.bitlint.analysis.eval.Run;
import dev.bitlint.analysis.function.SnippetCache;
import dev.bitlint.analysis.graph.Graph;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.flow.memory.Updates;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Unit;
import dev.bitlint.knowledge.Contract;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The questions that rules ask about code. Values are proofs: every run stays within them. Origins and copies are
 * evidence. Whatever leaves the routine makes more code get built, so a rule asks the local questions first.
 * Answers are cached, so a flow belongs to one thread.
 */
public final class Flow {
    private static final int LONGEST_CHAIN = 16;

    private final Evaluator evaluator;
    private final Graph graph;
    private @Nullable Flow strict;
    private final Map<Boolean, Flow> wholePrograms = new HashMap<>();
    private final Map<Class<?>, Object> analyses = new HashMap<>();
    private final Destinations destinations = new Destinations();

    private final Map<Routine, Updates> updates = new HashMap<>();
    private @Nullable SnippetCache snippets;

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

    /** As {@link #value}, but following no field, helper or caller, and unrolling no loop. */
    public Value localValue(Expr expression) {
        return evaluator.localDatum(expression).orElse(Datum.unknown()).as(expression.type());
    }

    /** What a local can be as a statement begins, given a read of it in that statement or a later one. */
    public Value valueBefore(Stmt statement, Expr.LocalAccess read) {
        return evaluator.before(statement, read).orElse(Datum.anyOf(read.type()));
    }

    public boolean isReachable(Expr expression) {
        return evaluator.datum(expression).isPresent();
    }

    /** The value of an integer written with literals and compile-time constants alone. It costs next to nothing. */
    public OptionalLong constant(Expr expression) {
        Value value = Folding.of(expression).as(expression.type());
        return expression.type().isIntegral() && value.isConstant()
                ? OptionalLong.of(value.constant())
                : OptionalLong.empty();
    }

    /** Whether its {@link #constant} is this number. */
    public boolean isConstant(Expr expression, long number) {
        OptionalLong constant = constant(expression);
        return constant.isPresent() && constant.getAsLong() == number;
    }

    /** The length of an array or a string, or the capacity of a buffer. */
    public Value length(Expr array) {
        return evaluator.length(array);
    }

    /** The values of an expression apart, one for each round of a short loop around it. */
    public List<Value> valuesByRound(Expr expression) {
        return evaluator.visits(expression, List.of(expression), Map.of()).stream()
                .map(visit -> visit.get(0))
                .toList();
    }

    /** As {@link #valuesByRound}, in the runs that one call of the expression's routine starts. */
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
        return new SampleSearch(evaluator, term(subject), wanted).find();
    }

    /** Runs statements on their own, step by step, from the given locals and with the given results for some parts. */
    public Run run(List<Stmt> statements, Map<Local, Value> locals, Map<Site, Datum> given) {
        return evaluator.run(statements, locals, given);
    }

    public Run run(Expr expression, Map<Local, Value> locals, Map<Site, Datum> given) {
        return evaluator.run(expression, locals, given);
    }

    /** Whether anything may depend on these bits of an expression, or all of them are dropped first. */
    public boolean usesBits(Expr expression, long bits) {
        return UsedBits.any(term(expression), bits, dev.bitlint.analysis.graph.Reach.PROGRAM);
    }

    /** As {@link #usesBits}, leaving out some uses that are known not to mind. */
    public boolean usesBits(Expr expression, long bits, List<Expr> apartFrom) {
        UsedBits search = new UsedBits(this, destinations, Reach.PROGRAM);
        apartFrom.forEach(search::passOver);
        return search.areUsed(expression, bits);
    }

    /** As {@link #usesBits}, where whatever leaves the routine counts as used. */
    public boolean mayUseBits(Expr expression, long bits) {
        return new UsedBits(this, destinations, Reach.ROUTINE).areUsed(expression, bits);
    }

    /**
     * What an expression stands for: through widening casts, and through locals, fields, private parameters and helpers
     * that have one value each. The answer may lie in another routine or file.
     */
    public Expr definition(Expr expression) {
        return followed(expression, copy -> true);
    }

    /** As {@link #definition}, through locals and widening casts alone. */
    public Expr localDefinition(Expr expression) {
        return followed(expression, Flow::isLocalCopy);
    }

    /** As {@link #localDefinition}, without the casts on the expression or on its definition, narrowing ones included. */
    public Expr uncastDefinition(Expr expression) {
        return localDefinition(expression.uncast()).uncast();
    }

    private static boolean isLocalCopy(Expr copy) {
        return copy instanceof Expr.Cast
                || copy instanceof Expr.Assign
                || copy instanceof Expr.Conditional
                || (copy instanceof Expr.LocalAccess access && !Reaching.mayBeArgument(access));
    }

    private static Expr followed(Expr expression, Predicate<Expr> isFollowed) {
        Expr current = expression;
        for (int steps = 0; steps < LONGEST_CHAIN && isFollowed.test(current); steps++) {
            Optional<Expr> origin = Origins.copiedFrom(current);
            if (origin.isEmpty()) {
                break;
            }
            current = origin.get();
        }
        return current;
    }

    /** All the expressions that the value may have been copied from, where it has several. They are no copies themselves. */
    public List<Expr> sources(Expr expression) {
        return new Origins(expression, copy -> true).sources();
    }

    /** As {@link #sources}, within the routine. */
    public List<Expr> localSources(Expr expression) {
        return new Origins(expression, Flow::isLocalCopy).sources();
    }

    /** The expression, its {@link #sources}, and each copy between them. */
    public List<Expr> trail(Expr expression) {
        return new Origins(expression, copy -> true).trail();
    }

    /** The expression and all that may later hold its value, casts of any kind included. Their parents are its uses. */
    public List<Expr> copies(Expr expression, Reach reach) {
        return destinations.copiesOf(expression, reach);
    }

    public Destinations.Step nextCopies(Expr expression, Reach reach) {
        return destinations.step(expression, reach);
    }

    /** How a routine's variables change, from which {@code flow.memory} works out offsets. */
    public Updates updates(Routine routine) {
        return updates.computeIfAbsent(routine, key -> new Updates(this, key));
    }

    /** What {@code flow.function} has read and run of a routine. Only the latest is kept. */
    public SnippetCache snippetsOf(Routine routine) {
        if (snippets == null || !snippets.isOf(routine)) {
            snippets = new SnippetCache(this, routine);
        }
        return snippets;
    }

    /** Where a file reads or writes a field. */
    public List<Expr.FieldAccess> mentions(Field field, Unit unit) {
        return graph.mentions(field, unit);
    }

    /** Whether two expressions are the same computation. A variable may still change between them. */
    public boolean same(Expr first, Expr second) {
        return Likeness.same(this, first, second);
    }
}
