package dev.bitlint.api.validation;

import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** What some code does besides computing values, in running order. */
final class Effects {
    /** How deep calls of helpers are followed. */
    private static final int MOST_HELPERS = 2;

    private enum Kind {
        /** A call, a lock, a volatile read, a throw, an assertion or the like: only the very same will do. */
        ACTION,
        STORE,
        /** Stores to any elements of one array. */
        FILL,
        INSPECTION
    }

    /** {@code control} is the code that decides whether it happens, and how often. */
    private record Effect(Node node, Kind kind, List<Object> subject, List<Object> control) {
        boolean isSameAs(Effect other) {
            return kind == other.kind && subject.equals(other.subject) && control.equals(other.control);
        }

        boolean isPartOf(Effect fill) {
            return fill.kind == Kind.FILL
                    && node instanceof Expr.Assign store
                    && store.target() instanceof Expr.ArrayAccess element
                    && fill.subject.equals(Fingerprints.of(element.array()));
        }

        Optional<Local> storedLocal() {
            return node instanceof Expr.Assign store && store.target() instanceof Expr.LocalAccess access
                    ? Optional.of(access.local())
                    : Optional.empty();
        }
    }

    /** A look at what other code can change, after so many effects that may have changed it. */
    private record Read(List<Object> place, int actionsBefore) {}

    private final boolean isRepair;
    private final List<Effect> effects = new ArrayList<>();
    private final List<Read> reads = new ArrayList<>();
    private final List<Read> repeatedReads = new ArrayList<>();
    private final List<Object> earlierJumps = new ArrayList<>();
    private final Set<Routine> helpersSeen;
    private int actions;

    Effects(List<? extends Node> code, boolean isRepair) {
        this(code, isRepair, new HashSet<>());
    }

    private Effects(List<? extends Node> code, boolean isRepair, Set<Routine> helpersSeen) {
        this.isRepair = isRepair;
        this.helpersSeen = helpersSeen;
        for (Node top : code) {
            collect(top, top);
            if (!Exits.jumpsOutOf(top).isEmpty()) {
                earlierJumps.add(Fingerprints.of(top));
            }
        }
    }

    /** Whether new code does all this and no more, apart from stores to the locals that {@code isScratch}. */
    boolean areKeptBy(Effects edited, Predicate<Local> isScratch) {
        List<Effect> wanted = edited.effects.stream()
                .filter(effect -> effect.storedLocal().isEmpty() || !(effect.node.parent() instanceof Stmt.Evaluate))
                .toList();
        int next = 0;
        for (Effect effect : effects) {
            if (next < wanted.size() && (effect.isSameAs(wanted.get(next)) || effect.isPartOf(wanted.get(next)))) {
                next++;
            } else if (!(next > 0 && effect.isPartOf(wanted.get(next - 1)))
                    && effect.storedLocal().filter(isScratch).isEmpty()) {
                return false;
            }
        }
        return next == wanted.size();
    }

    /** Code that takes one look at a field is safe from another thread's store. Code that takes two is not. */
    boolean includeReadsOf(Effects edited) {
        List<Read> left = new ArrayList<>(reads);
        return edited.reads.stream().allMatch(read -> repeatedReads.contains(read) || left.remove(read))
                && repeatedReads.containsAll(edited.repeatedReads);
    }

    private void collect(Node node, Node top) {
        node.children().forEach(part -> collect(part, top));
        if (node instanceof Expr.Call call) {
            call(call, top);
        } else if (node instanceof Expr.Assign store) {
            add(node, Kind.STORE, store.target(), top);
            actions += store.target() instanceof Expr.FieldAccess ? 1 : 0;
        } else if (isAction(node)) {
            act(node, top);
        } else if (isSharedRead(node)) {
            boolean repeats = Nesting.loopAround(node).filter(top::contains).isPresent();
            (repeats ? repeatedReads : reads).add(new Read(Fingerprints.of(node), actions));
        }
    }

    private void call(Expr.Call call, Node top) {
        Optional<Expr> array = JdkCalls.filledArray(call);
        Optional<Expr> object = JdkCalls.inspectedObject(call);
        if (array.isPresent()) {
            add(call, Kind.FILL, array.get(), top);
        } else if (object.isPresent()) {
            add(call, Kind.INSPECTION, object.get(), top);
        } else if (!JdkCalls.isArithmetic(call) && !isPureHelper(call)) {
            act(call, top);
        }
    }

    /**
     * One in the same class that only computes. In another class, the call might be what initialises that. In a
     * {@code try}, its {@code throws} clause might be what lets a handler compile.
     */
    private boolean isPureHelper(Expr.Call call) {
        Method method = call.method();
        if (call.target() != null
                || call.isConstructor()
                || call.enclosing(Stmt.Try.class).isPresent()
                || !method.has(Trait.FINAL)
                || method.has(Trait.SYNCHRONIZED)
                || !method.owner().equals(call.routine().owner())) {
            return false;
        }
        Routine helper = method.routine().orElse(null);
        if (helper == null || helpersSeen.size() > MOST_HELPERS) {
            return false;
        } else if (!helpersSeen.add(helper)) {
            // A recursive call does nothing that the rest of its routine does not.
            return true;
        }
        Effects inner = new Effects(List.of(helper.body()), isRepair, helpersSeen);
        helpersSeen.remove(helper);
        return inner.reads.isEmpty()
                && inner.repeatedReads.isEmpty()
                && inner.effects.stream()
                        .allMatch(effect -> effect.storedLocal().isPresent());
    }

    private static boolean isAction(Node node) {
        return node instanceof Stmt.Throw
                || node instanceof Stmt.Assert
                || node instanceof Stmt.Try
                || node instanceof Expr.Closure
                || (node instanceof Stmt.Block block && block.isSynchronized())
                || (node instanceof Stmt.ForEach loop && loop.source().type().element() == null)
                || (node instanceof Expr.Opaque other && !other.operands().isEmpty())
                || (node instanceof Expr.FieldAccess access
                        && access.field().has(Trait.VOLATILE)
                        && Assignments.isRead(access));
    }

    private static boolean isSharedRead(Node node) {
        return (node instanceof Expr.ArrayAccess
                        || (node instanceof Expr.FieldAccess access
                                && !access.field().has(Trait.FINAL)))
                && Assignments.isRead((Expr) node);
    }

    private void act(Node node, Node top) {
        add(node, Kind.ACTION, node, top);
        actions++;
    }

    private void add(Node node, Kind kind, Node subject, Node top) {
        List<Object> control = new ArrayList<>(earlierJumps);
        if (top instanceof Stmt && (!Nesting.alwaysRuns(node, top) || jumpsBefore(node, top))) {
            control.add(Fingerprints.of(top));
        } else if (!Nesting.alwaysRuns(node, top)) {
            // A repair may well change which way an operator branches.
            control.add(isRepair ? "in a branch" : Fingerprints.of(outermostBranch(node, top)));
        }
        effects.add(new Effect(node, kind, Fingerprints.of(subject), control));
    }

    private static boolean jumpsBefore(Node node, Node top) {
        return Exits.jumpsOutOf(top).stream().anyMatch(jump -> jump.isBefore(node) && !jump.contains(node));
    }

    private static Node outermostBranch(Node node, Node top) {
        Node branch = node;
        while (!Nesting.alwaysRuns(branch, top)) {
            branch = Objects.requireNonNull(branch.parent());
        }
        return branch;
    }
}
