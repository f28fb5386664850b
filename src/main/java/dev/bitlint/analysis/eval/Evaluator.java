package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Variable;
import dev.bitlint.knowledge.Contract;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The evaluator's entrance. It caches its answers, so it belongs to one thread. */
public final class Evaluator {
    /** How many fields and callers deep an answer may reach. */
    private static final int DEPTH = 4;

    private static final int MOST_VISITS = 200;

    /** A longer routine is not run again for each question, which would take quadratic time. Its rounds stay joined. */
    private static final int LARGEST_RERUN = 4000;

    private final Surroundings surroundings;

    /** One that knows the shipped contracts. */
    public Evaluator() {
        this(Contracts.shipped());
    }

    public Evaluator(Contracts contracts) {
        this(new Premises(contracts, Trust.PRIVATE, /* countsFit= */ false));
    }

    private Evaluator(Premises premises) {
        this(premises, Map.of());
    }

    private Evaluator(Premises premises, Map<Local, Value> arguments) {
        surroundings = new Surroundings(DEPTH, premises, arguments);
    }

    /** A new evaluator to which these parameters have these values, whoever calls. */
    public Evaluator given(Map<Local, Value> arguments) {
        return new Evaluator(surroundings.premises, arguments);
    }

    /** The first calls of a routine, among those that the premises bring into view. */
    public List<Expr.Call> callsOf(Routine routine, int most) {
        List<Expr.Call> calls = new ArrayList<>();
        surroundings.usages.callsOf(routine, call -> calls.add(call) && calls.size() < most);
        return calls;
    }

    /**
     * A new evaluator whose answers rest on no assumption. To it, asserts may be off, a field that is not final may be
     * set from outside or change between two reads, a private method may be called by reflection, and a method that
     * can be overridden may do anything.
     */
    public Evaluator strict() {
        return new Evaluator(new Premises(contracts(), Trust.NOTHING, /* countsFit= */ false));
    }

    /**
     * A new evaluator that takes the scanned code to be the whole program. Parameters hold what their callers pass,
     * fields and arrays what their writers store, and a method that nothing overrides is run. It reads other files, so
     * ask it last.
     *
     * @param trustsExported whether that goes for public API too, which code out of sight may use in other ways
     */
    public Evaluator wholeProgram(boolean trustsExported) {
        Trust trust = trustsExported ? Trust.EXPORTED : Trust.INTERNAL;
        return new Evaluator(new Premises(contracts(), trust, surroundings.premises.countsFit()));
    }

    /**
     * A new evaluator to which {@code total - done} is positive under {@code done < total}, even if the two might lie
     * so far apart that it overflows, and a counter that only grows never wraps. Its answers can excuse code, but prove
     * nothing against it.
     */
    public Evaluator withoutOverflow() {
        return new Evaluator(new Premises(contracts(), surroundings.premises.trust(), /* countsFit= */ true));
    }

    public boolean isStrict() {
        return surroundings.premises.isStrict();
    }

    public Contracts contracts() {
        return surroundings.premises.contracts();
    }

    /** What this evaluator takes to be known of a call. */
    public Contract contractOf(Expr.Call call) {
        return surroundings.outlineOf(call.routine()).contractOf(call);
    }

    /** Whether the call changes nothing, and gives the same result until something else does. */
    public boolean isPure(Expr.Call call) {
        return surroundings.outlineOf(call.routine()).isPure(call);
    }

    /** Empty if no run reaches the expression. */
    public Optional<Datum> datum(Expr expression) {
        return surroundings.datumOf(expression);
    }

    /** As {@link #datum}, from the routine's own text and compile-time constants alone. */
    public Optional<Datum> localDatum(Expr expression) {
        return surroundings.datumOf(expression, any -> Slice.NOTHING);
    }

    /** What a local holds as a statement begins, given a read of it there. Empty if no run gets that far. */
    public Optional<Value> before(Stmt statement, Expr.LocalAccess read) {
        List<Value> seen = new ArrayList<>();
        Frame frame = surroundings.frameFor(statement.routine(), surroundings.sliceOf(read));
        frame.observe(new Frame.Observer() {
            @Override
            public void saw(Expr expression, Datum datum) {}

            @Override
            public void enters(Stmt entered, State state) {
                if (entered.is(statement)) {
                    seen.add(state.get(read.local()).as(read.type()));
                }
            }
        });
        frame.statements.execute(frame.routine.body(), surroundings.entry(frame));
        return seen.stream().reduce(Value::join);
    }

    public Value length(Expr array) {
        // Nothing in a method bears on which array a final field holds.
        Optional<Datum> datum = array instanceof Expr.FieldAccess access
                        && access.field().has(Trait.FINAL)
                        && access.field().constant() == null
                        && array.routine().kind() == Routine.Kind.METHOD
                ? surroundings.field(access.field())
                : datum(array);
        return Sequence.lengthOf(datum.orElse(Datum.unknown()));
    }

    /** Empty if the routine is too long to be run for each question. */
    public Optional<Trace> trace(Script script) {
        return script.entry().nodes().size() > LARGEST_RERUN
                ? Optional.empty()
                : Optional.of(Trace.of(script, surroundings));
    }

    /** The values that some parts of an expression have together, once for each round of an unrolled loop. */
    public List<List<Value>> visits(Expr subject, List<Expr> parts) {
        if (subject.routine().nodes().size() > LARGEST_RERUN) {
            return datum(subject).isEmpty()
                    ? List.of()
                    : List.of(parts.stream()
                            .map(part -> datum(part).orElse(Datum.unknown()).as(part.type()))
                            .toList());
        }
        Frame frame = surroundings.frameFor(subject.routine(), surroundings.sliceOf(subject));

        return visits(frame, surroundings.entry(frame), subject, parts);
    }

    /** The values of an expression, round by round, when its routine is given these arguments. */
    public List<Value> visitsWith(Map<Local, Value> arguments, Expr subject) {
        Frame frame = surroundings.frameFor(subject.routine(), surroundings.sliceOf(subject));
        return visits(frame, start(frame, arguments), subject, List.of(subject)).stream()
                .map(visit -> visit.get(0))
                .toList();
    }

    private static List<List<Value>> visits(Frame frame, State entry, Expr subject, List<Expr> parts) {
        Set<List<Value>> visits = new LinkedHashSet<>();
        frame.observe((expression, datum) -> {
            if (expression.is(subject) && visits.size() < MOST_VISITS) {
                visits.add(parts.stream()
                        .map(part -> frame.latest(part).as(part.type()))
                        .toList());
            }
        });
        frame.statements.execute(frame.routine.body(), entry);
        return List.copyOf(visits);
    }

    /** Runs statements of one routine on their own. Locals that are not given are unknown. */
    public Run run(List<Stmt> statements, Map<Local, Value> locals, Map<Site, Datum> given) {
        Frame frame = exactFrame(statements.get(0).routine(), given);
        State state = start(frame, locals);
        frame.statements.executeAll(statements, state);
        State returned = state.deadCopy();
        Datum result = frame.jumps.land(frame.routine.body(), 0, returned);
        return ending(frame, returned.isDead() ? Optional.empty() : Optional.of(result), state);
    }

    /** Runs an expression on its own. The parts at the {@code given} sites are not run but have the given values. */
    public Run run(Expr expression, Map<Local, Value> locals, Map<Site, Datum> given) {
        Frame frame = exactFrame(expression.routine(), given);
        return run(frame, expression, start(frame, locals));
    }

    /** Runs many small expressions of one routine, whose every operand is given, without setting up for each. */
    public BiFunction<Expr, Map<Site, Datum>, Run> calculator(Routine routine) {
        Frame frame = exactFrame(routine, Map.of());
        return (expression, given) -> {
            frame.jumps.dropSince(0);
            frame.pinNodes(given);
            return run(frame, expression, new State(routine.localCount()));
        };
    }

    private static Run run(Frame frame, Expr expression, State state) {
        Datum result = frame.expressions.evaluate(expression, state);
        return ending(frame, state.isDead() ? Optional.empty() : Optional.of(result), state);
    }

    private Frame exactFrame(Routine routine, Map<Site, Datum> given) {
        Frame frame =
                new Frame(routine, surroundings, Slice.everything(routine), new Effort(Effort.Mode.EXACT, routine));
        frame.pinNodes(given);
        return frame;
    }

    private static State start(Frame frame, Map<Local, Value> locals) {
        State state = new State(frame.routine.localCount());
        for (Map.Entry<Local, Value> given : locals.entrySet()) {
            state.assign(given.getKey(), Datum.of(given.getValue()));
        }
        return state;
    }

    private static Value valueIn(Frame frame, State state, Variable variable) {
        Datum held =
                variable instanceof Field field ? state.get(frame.formulas.of(field)) : state.get((Local) variable);
        return (held == null ? Datum.unknown() : held).as(variable.type());
    }

    private static Run ending(Frame frame, Optional<Datum> result, State end) {
        Set<String> exceptions = new TreeSet<>();
        boolean jumpsOut = false;
        for (Jumps.Jump jump : frame.jumps.since(0)) {
            if (jump.exception() == null) {
                jumpsOut = true;
            } else {
                exceptions.add(jump.exception());
            }
        }
        Optional<Function<Variable, Value>> locals =
                end.isDead() ? Optional.empty() : Optional.of(variable -> valueIn(frame, end, variable));
        return new Run(result, locals, exceptions, jumpsOut, frame.changedHeap(), frame.effort.sawEveryLoopEnd());
    }
}
