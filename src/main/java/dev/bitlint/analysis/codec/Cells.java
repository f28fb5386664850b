package dev.bitlint.analysis.codec;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Atom;
import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.analysis.loops.Loops;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Accessor;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Names the cells that one routine reads, or those that it writes. */
final class Cells {
    private static final String BYTES = "byte[]";

    /** What the offsets of a carrier count from. */
    private record Origin(Term storage, Linear base) {}

    private final Map<String, Origin> origins = new HashMap<>();
    private final Flow flow;
    private final Routine routine;
    private final Loops loops;

    Cells(Flow flow, Routine routine) {
        this.flow = flow;
        this.routine = routine;
        loops = Loops.in(flow);
    }

    /** The cell of a field, an element or a call that reads or writes. */
    Optional<Cell> at(Term access) {
        Expr expression = access.expression();
        int size = expression.type().bits();
        if (expression instanceof Expr.FieldAccess field && size > 0) {
            return Optional.of(new Cell(field.field().qualifiedName(), 0, size, true));
        } else if (expression instanceof Expr.ArrayAccess element && size > 0) {
            return in(
                    access.part(element.array()),
                    Type.arrayOf(element.type()).name(),
                    loops.formOf(access.part(element.index())),
                    size);
        }
        if (!(expression instanceof Expr.Call call)) {
            return Optional.empty();
        }
        Accessor accessor = accessorOf(call).orElse(null);
        if (accessor == null) {
            return Optional.empty();
        }
        Term storage = storageOf(access.part(accessor.storage(call).orElseThrow()));
        int bits = accessor.width() * Byte.SIZE;
        return accessor.offset(call).isPresent()
                ? in(
                        storage,
                        BYTES,
                        loops.formOf(access.part(accessor.offset(call).get())),
                        bits)
                : positionOf(call, storage).flatMap(position -> loose(storage, BYTES, Linear.of(position), bits));
    }

    /** The cell of an element in an array's initialiser. */
    Optional<Cell> at(Expr.NewArray array, int index) {
        int size = array.elements().get(index).type().bits();
        return loose(flow.term(array), array.type().name(), Linear.of(index), size);
    }

    /** The field that is, or that holds, what a term accesses. */
    Optional<Field> fieldBehind(Term access) {
        Term holder = access.as(Expr.ArrayAccess.class).isPresent()
                ? access.left()
                : access.as(Expr.Call.class).flatMap(call -> access.target()).orElse(access);
        return holder.as(Expr.FieldAccess.class).map(Expr.FieldAccess::field);
    }

    Optional<Accessor> accessorOf(Expr.Call call) {
        return flow.contract(call)
                .accessor()
                .filter(accessor -> accessor.width() > 0
                        && !accessor.scaled()
                        && accessor.storage(call).isPresent());
    }

    /** The innermost code around a node that a run may pass over or repeat. */
    static @Nullable Node branchOf(Node node) {
        for (Node inner = node, outer = node.parent(); outer != null; inner = outer, outer = outer.parent()) {
            boolean chooses =
                    outer instanceof Stmt.If || outer instanceof Expr.Conditional || outer instanceof Stmt.Switch;
            if (outer.isLoop()
                    || outer instanceof Expr.Closure
                    || (chooses && !inner.is(outer.children().get(0)))) {
                return inner;
            }
        }
        return null;
    }

    private Optional<Cell> in(Term storage, String kind, Linear offset, int size) {
        Linear base = offset.withoutConstant();
        Optional<String> start = base.isConstant()
                ? Optional.of("")
                : base.asAtom()
                        .filter(atom -> atom.is(Atom.Kind.VARIABLE) || atom.is(Atom.Kind.RESULT))
                        .flatMap(Atom::term)
                        .flatMap(term -> term.as(Expr.FieldAccess.class))
                        .filter(read -> routine.assignmentsTo(read.field()).isEmpty())
                        .map(read -> read.field().qualifiedName());
        Optional<Expr.FieldAccess> field = storage.as(Expr.FieldAccess.class);
        return field.isPresent() && start.isPresent() && !isScratch(storage)
                ? Optional.of(new Cell(
                        field.get().field().qualifiedName() + "+" + start.get(), offset.constant(), size, true))
                : loose(storage, kind, offset, size);
    }

    /** A buffer that is handed on holds something else each time. */
    private boolean isScratch(Term storage) {
        return routine.body().all(Expr.Call.class).stream()
                .flatMap(call -> call.arguments().stream())
                .anyMatch(argument -> argument.type().equals(storage.type())
                        && flow.term(argument).isAlike(storage));
    }

    /** Only the first storage of a kind gets names, as those of a second could not be told from them. */
    private Optional<Cell> loose(Term storage, String kind, Linear offset, int size) {
        Origin origin = origins.computeIfAbsent(kind, unused -> new Origin(storage, offset.withoutConstant()));
        return origin.storage.isAlike(storage) && origin.base.equals(offset.withoutConstant())
                ? Optional.of(new Cell(kind, offset.constant(), size, false))
                : Optional.empty();
    }

    /** Looks past the calls of a chain such as {@code buffer.put(a).put(b)}. */
    private Term storageOf(Term target) {
        return target.as(Expr.Call.class).flatMap(this::accessorOf).isPresent()
                ? target.target().map(this::storageOf).orElse(target)
                : target;
    }

    /** How many bytes of a stream the routine has passed before a call, if that is the same in every run. */
    private Optional<Long> positionOf(Expr.Call call, Term stream) {
        if (!call.routine().equals(routine) || call.enclosingLoop().isPresent()) {
            return Optional.empty();
        }
        long position = 0;
        for (Expr.Call other : routine.body().all(Expr.Call.class)) {
            boolean isEarlier = other.isBefore(call) ? !other.contains(call) : !other.is(call) && call.contains(other);
            if (!isEarlier || !mayMove(other, stream)) {
                continue;
            }
            Optional<Accessor> accessor = accessorOf(other);
            Node branch = branchOf(other);
            if (accessor.isEmpty() || (branch != null && !branch.contains(call))) {
                return Optional.empty();
            }
            position += accessor.get().offset(other).isEmpty() ? accessor.get().width() : 0;
        }
        return Optional.of(position);
    }

    private boolean mayMove(Expr.Call call, Term stream) {
        return (call.target() == null
                        && !call.isConstructor()
                        && stream.as(Expr.FieldAccess.class).isPresent()
                        && !flow.isPure(call))
                || call.children().stream()
                        .map(Expr.class::cast)
                        .anyMatch(operand -> operand.type().is(Type.Kind.OBJECT)
                                && storageOf(flow.term(operand)).isAlike(stream));
    }
}
