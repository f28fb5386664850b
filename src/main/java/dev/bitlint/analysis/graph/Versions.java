package dev.bitlint.analysis.graph;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The versions that the assigned variables of one routine get as it is walked. */
final class Versions {
    /** The current version of each variable at one place, and the path that leads there. */
    static final class State {
        final Definition[] current;
        Path path;
        /** No run gets here. The code is walked all the same, so that each read has a version. */
        boolean isDead;

        private State(Definition[] current, Path path, boolean isDead) {
            this.current = current;
            this.path = path;
            this.isDead = isDead;
        }

        State copy() {
            return new State(versions(), path, isDead);
        }

        State dead() {
            return new State(versions(), path, true);
        }

        // Under the JVM's first compiler clone() is a slow native call.
        private Definition[] versions() {
            Definition[] copy = new Definition[current.length];
            System.arraycopy(current, 0, copy, 0, copy.length);
            return copy;
        }
    }

    private final Map<Variable, Integer> slots = new LinkedHashMap<>();
    private final List<Field> fields = new ArrayList<>();
    private final Map<Local, Definition> first = new HashMap<>();
    private final List<Definition> made = new ArrayList<>();

    Versions(Routine routine) {
        for (Expr.Assign assign : routine.body().all(Expr.Assign.class)) {
            Variable variable = variableOf(assign.target());
            if (variable != null
                    && slots.putIfAbsent(variable, slots.size()) == null
                    && variable instanceof Field field) {
                fields.add(field);
            }
        }
    }

    /** Fields of other objects and volatile ones have no versions. */
    static @Nullable Variable variableOf(Expr access) {
        if (access instanceof Expr.FieldAccess field) {
            return field.target() == null && !field.field().has(Trait.VOLATILE) ? field.field() : null;
        }
        return access instanceof Expr.LocalAccess local ? local.local() : null;
    }

    State start() {
        Definition[] current = new Definition[slots.size()];
        slots.forEach((variable, slot) -> {
            if (variable instanceof Local local) {
                current[slot] = Ssa.declared(local);
                first.put(local, current[slot]);
            } else {
                current[slot] = new Definition(Definition.Kind.INCOMING, variable, null);
            }
        });
        return new State(current, Path.start(), false);
    }

    Map<Local, Definition> first() {
        return first;
    }

    @Nullable
    Definition read(Expr access, State state) {
        Integer slot = slots.get(variableOf(access));
        return slot == null ? null : state.current[slot];
    }

    void declare(Local local, State state) {
        Definition version = first.get(local);
        if (version != null) {
            set(version, state);
        }
    }

    @Nullable
    Definition store(Expr.Assign assign, State state) {
        Variable variable = variableOf(assign.target());
        return variable == null ? null : make(Definition.Kind.STORE, variable, assign, state);
    }

    boolean hasFields() {
        return !fields.isEmpty();
    }

    /** Other code runs here, which may assign any field that is not final. */
    void forgetFields(Node at, State state) {
        for (Field field : fields) {
            if (!field.has(Trait.FINAL) && !state.current[slotOf(field)].is(Definition.Kind.INCOMING)) {
                make(Definition.Kind.INCOMING, field, at, state);
            }
        }
    }

    /** Gives each variable that a loop may change a phi, which {@link #closeLoop} completes. */
    List<Definition> openLoop(Stmt loop, State state) {
        Set<Variable> changed = new LinkedHashSet<>(fields);
        for (Expr.Assign assign : loop.all(Expr.Assign.class)) {
            if (assign.target() instanceof Expr.LocalAccess access) {
                changed.add(access.local());
            }
        }
        List<Definition> heads = new ArrayList<>();
        for (Variable variable : changed) {
            Definition before = state.current[slotOf(variable)];
            Definition head = make(Definition.Kind.PHI, variable, loop, state);
            head.inputs.add(before);
            heads.add(head);
        }
        return heads;
    }

    void closeLoop(List<Definition> heads, State end) {
        if (!end.isDead) {
            heads.forEach(head -> head.inputs.add(end.current[slotOf(head.variable())]));
        }
    }

    /** Where two paths meet. It uses up both states. */
    State merge(State a, State b, Node at) {
        if (a.isDead || b.isDead) {
            return a.isDead ? b : a;
        }
        for (int slot = 0; slot < a.current.length; slot++) {
            mergeVersion(a, a.current[slot], b.current[slot], at);
        }
        a.path = a.path.meet(b.path);
        return a;
    }

    private void mergeVersion(State state, Definition held, Definition other, Node at) {
        if (!held.equals(other)) {
            make(Definition.Kind.PHI, held.variable(), at, state).inputs.addAll(List.of(held, other));
        }
    }

    int mark() {
        return made.size();
    }

    /** The state after an exception, which may come after any store since the mark. */
    State interrupted(State before, int mark, Node at) {
        State state = before.copy();
        for (Definition version : List.copyOf(made.subList(mark, made.size()))) {
            if (!version.is(Definition.Kind.PHI)) {
                mergeVersion(state, state.current[slotOf(version.variable())], version, at);
            }
        }
        return state;
    }

    /** Drops the phis that merge nothing, and links the others to their inputs. */
    void simplify() {
        List<Definition> phis = new ArrayList<>(made);
        phis.removeIf(version -> !version.is(Definition.Kind.PHI));
        for (int size = -1; size != phis.size(); ) {
            size = phis.size();
            phis.removeIf(Definition::simplify);
        }
        for (Definition phi : phis) {
            phi.inputs.replaceAll(Definition::simplified);
            phi.inputs.forEach(input -> input.phis.add(phi));
        }
    }

    private Definition make(Definition.Kind kind, Variable variable, Node at, State state) {
        Definition version = new Definition(kind, variable, at);
        made.add(version);
        set(version, state);
        return version;
    }

    private void set(Definition version, State state) {
        state.current[slotOf(version.variable())] = version;
    }

    private int slotOf(Variable variable) {
        return Objects.requireNonNull(slots.get(variable));
    }
}
