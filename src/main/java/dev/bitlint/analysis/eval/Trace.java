package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a routine does when it is run by a {@link Script}: whether it gets to the subject, and what it does after that. */
public final class Trace {
    /** A {@code return} with its number, or a {@code throw}. */
    public record Exit(Stmt statement, OptionalLong value) {}

    /** Something that can be seen from outside, with the number that it takes if it takes one. */
    private record Event(Site site, @Nullable Datum datum) {}

    private final Script script;
    private final List<Event> events = new ArrayList<>();
    private final List<Exit> exits = new ArrayList<>();
    private final Set<Site> tested = new HashSet<>();
    private final Set<Site> undecided = new HashSet<>();
    private final Map<Expr, Influence> influences = new HashMap<>();
    private boolean reachesSubject;
    private boolean isDetermined = true;

    private Trace(Script script) {
        this.script = script;
    }

    static Trace of(Script script, Surroundings surroundings) {
        Trace trace = new Trace(script);
        Frame frame = surroundings.frameFor(script.entry(), surroundings.sliceOf(script.outermost()));
        trace.new Recorder(frame).attach();
        State state = surroundings.entry(frame);
        frame.statements.execute(frame.routine.body(), state);
        if (!state.isDead()) {
            trace.exits.add(new Exit(frame.routine.body(), OptionalLong.empty()));
        }
        return trace;
    }

    public boolean reachesSubject() {
        return reachesSubject;
    }

    /** Whether the inputs alone told which way a condition went, each time. */
    public boolean decides(Expr condition) {
        return tested.contains(condition.site()) && !undecided.contains(condition.site());
    }

    /** Whether it gets to the subject, and all that depends on that is known. */
    public boolean isDetermined() {
        return reachesSubject && isDetermined;
    }

    /** Whether both runs are known to return, throw, store and pass on the very same after the subject. */
    public boolean hasSameOutcomeAs(Trace other) {
        return other.reachesSubject && isDetermined && other.isDetermined && events.equals(other.events);
    }

    /** How the routine ends after the subject, if there is just one way. Running to its end is an exit by its body. */
    public Optional<Exit> exit() {
        // A handler or a finally block may end the routine in another way.
        return reachesSubject
                        && exits.size() == 1
                        && exits.get(0).statement().enclosing(Stmt.Try.class).isEmpty()
                ? Optional.of(exits.get(0))
                : Optional.empty();
    }

    private void record(Expr expression, Datum datum) {
        Type type = expression.type();
        boolean isNumber = type.isNumeric() || type.is(Type.Kind.BOOLEAN);
        boolean isKnown = type.isFloating()
                ? datum instanceof Datum.Real real && real.isConstant()
                : isNumber && datum.as(type).isConstant();
        boolean isSeen = isSeenFromOutside(expression) || isOutcomeOfRound(expression);
        if (isNumber && !isKnown && (isSeen || type.is(Type.Kind.BOOLEAN)) && mayDependOnSubject(expression)) {
            isDetermined = false;
        }
        if (isSeen || !isNumber || hasEffect(expression)) {
            // What else a round computes is the same in both runs, though one of them may know more of it.
            boolean isCompared = isSeen && isKnown && (!script.isRepeated() || mayDependOnSubject(expression));
            events.add(new Event(expression.site(), isCompared ? datum : null));
        }
        if (expression.parent() instanceof Stmt.Return exit && isExit(exit) && !exits.isEmpty()) {
            OptionalLong value = isKnown && !type.isFloating()
                    ? OptionalLong.of(datum.as(type).constant())
                    : OptionalLong.empty();
            exits.set(exits.size() - 1, new Exit(exit, value));
        }
    }

    /** Whether its value is put to any use but arithmetic, a branch, or a store to a local. */
    private boolean isSeenFromOutside(Expr expression) {
        Node user = expression.parent();
        if (user instanceof Expr.Assign store) {
            return !(store.target() instanceof Expr.LocalAccess);
        } else if (user instanceof Expr.Call call) {
            return !JdkMethods.isArithmetic(call) || !call.type().isIntegral();
        } else if (user instanceof Expr operation) {
            return !(operation instanceof Expr.Binary
                    || operation instanceof Expr.Unary
                    || operation instanceof Expr.Conditional
                    || (operation instanceof Expr.Cast && operation.type().isNumeric()));
        }
        return user instanceof Stmt.Return exit
                ? exit.routine().equals(script.entry())
                : user instanceof Stmt.Switch || user instanceof Stmt.Assert;
    }

    private static boolean hasEffect(Expr expression) {
        return expression instanceof Expr.Call call
                ? !JdkMethods.isArithmetic(call)
                : expression instanceof Expr.Assign store && !(store.target() instanceof Expr.LocalAccess);
    }

    private boolean mayDependOnSubject(Expr expression) {
        Influence influence = influenceIn(expression);
        return influence == null || influence.reaches(expression);
    }

    /** Null outside the routines on the way to the subject. */
    private @Nullable Influence influenceIn(Expr expression) {
        Expr step = script.stepIn(expression.routine());
        return step == null
                ? null
                : influences.computeIfAbsent(step, subject -> new Influence(subject, script.isRepeated()));
    }

    /**
     * One round stands for all, so its branches and what it leaves to the next count as its outcome. So does a local
     * that nothing reads yet, since nothing shows that its value is harmless.
     */
    private boolean isOutcomeOfRound(Expr expression) {
        Influence influence = script.isRepeated() ? influenceIn(expression) : null;
        return influence != null
                && ((expression.type().is(Type.Kind.BOOLEAN) && influence.reaches(expression))
                        || (expression.parent() instanceof Stmt.Declare declare
                                && declare.local().accesses().isEmpty())
                        || (expression.parent() instanceof Expr.Assign store
                                && influence.isCarriedOnBy(store)
                                && store.value().is(expression)));
    }

    private boolean isExit(Stmt statement) {
        return (statement instanceof Stmt.Return || statement instanceof Stmt.Throw)
                && statement.routine().equals(script.entry())
                && !statement.isInClosure();
    }

    /** Holds one frame to the script. */
    private final class Recorder implements Frame.Observer {
        private final Frame frame;

        Recorder(Frame frame) {
            this.frame = frame;
        }

        void attach() {
            frame.observe(this);
            frame.pinNodes(script.repairIn(frame.routine));
        }

        @Override
        public void calls(Frame callee) {
            if (script.stepIn(callee.routine) != null && !callee.routine.equals(script.entry())) {
                new Recorder(callee).attach();
            }
        }

        @Override
        public Datum constrain(Expr expression, Datum computed, State state) {
            Value given = script.inputs().get(expression.site());
            if (given == null) {
                return computed;
            }
            frame.remember(expression, computed);
            new Guard(frame, expression, state).assume(expression, given);
            return Datum.of(given);
        }

        @Override
        public void branches(Expr condition, Conditions.Branches branches) {
            tested.add(condition.site());
            if (branches.truth().isUnknown()) {
                undecided.add(condition.site());
            }
            Boolean way = script.way().get(condition.site());
            if (way != null) {
                (way ? branches.whenFalse() : branches.whenTrue()).die();
            }
        }

        @Override
        public void enters(Stmt statement, State state) {
            boolean isAfter = reachesSubject || statement.contains(script.outermost());
            if (isAfter && isExit(statement)) {
                exits.add(new Exit(statement, OptionalLong.empty()));
            }
        }

        @Override
        public void saw(Expr expression, Datum datum) {
            if (!reachesSubject && expression.is(script.subject())) {
                reachesSubject = script.isWantedVisit(frame::latest);
            }
            if (reachesSubject) {
                record(expression, datum);
            }
        }
    }
}
