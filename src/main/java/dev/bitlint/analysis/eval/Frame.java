package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One evaluation of one routine: what its parts share. */
final class Frame {
    /** Hears each expression's value, every time a run can reach it. */
    interface Observer {
        void saw(Expr expression, Datum datum);

        default void enters(Stmt statement, State state) {}

        /** May drop the runs in which an expression has other values than the one returned. */
        default Datum constrain(Expr expression, Datum computed, State state) {
            return computed;
        }

        /** May drop the runs that go one way. */
        default void branches(Expr condition, Conditions.Branches branches) {}

        default void calls(Frame callee) {}
    }

    final Routine routine;
    final RoutineShape outline;
    final Formulas formulas;
    final Surroundings surroundings;
    final Slice slice;
    final Effort effort;
    final int callDepth;
    final Jumps jumps = new Jumps();
    final Expressions expressions = new Expressions(this);
    final Conditions conditions = new Conditions(this);
    final Statements statements = new Statements(this);

    private final @Nullable Datum[] latest;
    private @Nullable Observer observer;
    private @Nullable Map<Site, Datum> pinnedNodes;

    private @Nullable Field table;
    private List<Datum> arguments = List.of();
    private @Nullable Map<Site, Calls.Visit> visits;
    private @Nullable Node replayedAt;
    private boolean changedHeap;

    Frame(Routine routine, Surroundings surroundings, Slice slice, Effort effort) {
        this(
                surroundings.outlineOf(routine),
                surroundings.outlineOf(routine).formulas(),
                surroundings,
                slice,
                effort,
                0);
    }

    /** The frame in which one of this routine's calls runs. */
    Frame forCallee(RoutineShape callee, Formulas inside, Slice followed) {
        Frame frame = new Frame(callee, inside, surroundings, followed, effort, callDepth + 1);
        if (observer != null) {
            observer.calls(frame);
        }
        return frame;
    }

    private Frame(
            RoutineShape outline,
            Formulas formulas,
            Surroundings surroundings,
            Slice slice,
            Effort effort,
            int callDepth) {
        this.routine = outline.routine();
        this.outline = outline;
        this.formulas = formulas;
        this.surroundings = surroundings;
        this.slice = slice;
        this.effort = effort;
        this.callDepth = callDepth;
        this.latest = new Datum[routine.nodes().size()];
    }

    void observe(@Nullable Observer listener) {
        observer = listener;
    }

    boolean isObserved() {
        return observer != null;
    }

    /** Runs a trial whose values and jumps do not count. */
    void quietly(Runnable trial) {
        int mark = jumps.mark();
        Observer listener = mute();
        trial.run();
        observe(listener);
        jumps.dropSince(mark);
    }

    /** Takes the observer away, and gives it to be put back. */
    @Nullable
    Observer mute() {
        Observer listener = observer;
        observer = null;
        return listener;
    }

    /** Runs a local's definition again, for what it says of the state at a later test. */
    void replay(Node test, Runnable definition) {
        Node outer = replayedAt;
        replayedAt = momentOf(test);
        quietly(definition);
        replayedAt = outer;
    }

    /** The place in the routine that the run is at while it evaluates a test. */
    Node momentOf(Node test) {
        return replayedAt == null ? test : replayedAt;
    }

    void noteVisit(Expr.Call helper, Calls.@Nullable Visit visit) {
        if (visits == null) {
            visits = new HashMap<>();
        }
        visits.put(helper.site(), visit);
    }

    /** How a helper ended when it was last called. */
    Calls.@Nullable Visit latestVisit(Expr.Call helper) {
        return visits == null ? null : visits.get(helper.site());
    }

    void note(Expr expression, Datum datum, State state) {
        remember(expression, datum);
        if (observer != null && !state.isDead()) {
            observer.saw(expression, datum);
        }
    }

    void remember(Expr expression, Datum datum) {
        latest[expression.site().index()] = datum;
    }

    Datum constrain(Expr expression, Datum computed, State state) {
        return observer == null ? computed : observer.constrain(expression, computed, state);
    }

    void noteBranches(Expr condition, Conditions.Branches branches) {
        if (observer != null) {
            observer.branches(condition, branches);
        }
    }

    void noteEntry(Stmt statement, State state) {
        if (observer != null) {
            observer.enters(statement, state);
        }
    }

    void calledWith(List<Datum> passed) {
        arguments = passed;
    }

    /** Whether a call of its own routine with these arguments starts just what this run has done so far. */
    boolean isRepeatedBy(List<Datum> passed) {
        return !changedHeap
                && !passed.isEmpty()
                && passed.equals(arguments)
                && passed.stream()
                        .allMatch(datum -> datum instanceof Datum.Int known
                                && known.value().isConstant());
    }

    /** The value that an expression had when it was last evaluated. */
    Datum latest(Expr expression) {
        Datum datum = latest[expression.site().index()];
        return datum == null ? Datum.unknown() : datum;
    }

    /** Makes these expressions give these values, without being evaluated. */
    void pinNodes(Map<Site, Datum> values) {
        pinnedNodes = values.isEmpty() ? null : values;
    }

    @Nullable
    Datum pinned(Expr expression) {
        return pinnedNodes == null ? null : pinnedNodes.get(expression.site());
    }

    boolean hasPinnedNodes() {
        return pinnedNodes != null;
    }

    /** Gives a local a new value. */
    void bind(Local local, Datum datum, State state) {
        Datum kept = datum instanceof Sequence && !outline.isConfined(local) ? datum.withoutElements() : datum;
        state.assign(local, kept);
    }

    /** Notes that any array element and any field that is not final may have changed. */
    void changeHeap(State state) {
        changedHeap = true;
        state.forgetHeap();
    }

    /** Follows the elements of this field's array, which has no other name, as those of a local one. */
    void trackElementsOf(Field field) {
        table = field;
    }

    boolean tracksElementsOf(Field field) {
        return field.equals(table);
    }

    void changeElements(State state) {
        changedHeap = true;
        state.forgetElements();
    }

    void changeField(Field field, State state) {
        changedHeap = true;
        state.forget(field);
    }

    void noteChangesOf(Frame callee) {
        changedHeap |= callee.changedHeap;
    }

    boolean changedHeap() {
        return changedHeap;
    }
}
