package dev.bitlint.analysis.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Accessor;
import dev.bitlint.knowledge.Role;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Recognises accesses: elements of byte arrays, calls whose contracts say so, and the program's own accessors. */
public final class Accesses {
    private static final int LARGEST_ACCESSOR = 160;
    private static final int DEEPEST = 3;

    private Accesses() {}

    /** Those that an expression makes itself, or through a short method that does nothing else. */
    public static List<Access> madeBy(Flow flow, Term term) {
        return madeBy(flow, term, 0);
    }

    private static List<Access> madeBy(Flow flow, Term term, int depth) {
        Optional<Access> own = of(flow, term);
        if (own.isPresent() || !(term.expression() instanceof Expr.Call call) || depth >= DEEPEST) {
            return own.stream().toList();
        }
        Routine callee = mayBeAccessor(call)
                ? call.method().routine().filter(Accesses::isStraight).orElse(null)
                : null;
        Term inside = callee == null ? null : inside(term, call, callee).orElse(null);
        if (callee == null || inside == null) {
            return byConvention(term, call).stream().toList();
        }
        return candidatesIn(callee.body())
                .flatMap(part -> madeBy(flow, inside.part(part), depth + 1).stream())
                .toList();
    }

    /** Asked first, because looking inside a method builds it. */
    private static boolean mayBeAccessor(Expr.Call call) {
        return call.method().has(Trait.FINAL)
                && !JdkMethods.isOfJdk(call)
                && !call.isConstructor()
                && !call.arguments().isEmpty()
                && (call.type().isNumeric() || call.type().is(Type.Kind.VOID));
    }

    /** The expressions that may be accesses. */
    static Stream<Expr> candidatesIn(Node code) {
        return code.all(Expr.class).stream()
                .filter(part -> part instanceof Expr.Call
                        || (part.type().is(Type.Kind.BYTE)
                                && (part instanceof Expr.ArrayAccess || part instanceof Expr.Assign)));
    }

    /** It makes every access on every run, and keeps no position of its own. */
    private static boolean isStraight(Routine routine) {
        return routine.nodes().size() <= LARGEST_ACCESSOR
                && candidatesIn(routine.body())
                        .allMatch(part -> !part.isInClosure()
                                && part.enclosingLoop().isEmpty()
                                && part.enclosing(Stmt.If.class).isEmpty()
                                && part.enclosing(Expr.Conditional.class).isEmpty())
                && routine.body().all(Expr.Assign.class).stream()
                        .noneMatch(store -> store.target() instanceof Expr.FieldAccess);
    }

    /** Any term of the callee, as this call runs it. */
    private static Optional<Term> inside(Term term, Expr.Call call, Routine callee) {
        return Stream.concat(
                        term.origins(Reach.PROGRAM).copies().stream(),
                        call.arguments().stream()
                                .flatMap(argument -> term.part(argument).destinations(Reach.PROGRAM).copies().stream()))
                .filter(copy -> copy.expression().routine().equals(callee))
                .findFirst();
    }

    /** The access that an expression is itself. */
    public static Optional<Access> of(Flow flow, Term term) {
        Expr code = term.expression();
        if (code instanceof Expr.Call call) {
            return flow.contract(call).accessor().flatMap(accessor -> byContract(term, call, accessor));
        }
        Expr place = code instanceof Expr.Assign store ? store.target() : code;
        if (!(place instanceof Expr.ArrayAccess element && element.type().is("byte"))
                || (place.is(code) && !Assignments.isRead(element))) {
            return Optional.empty();
        }
        return Optional.of(ofByte(
                term,
                Access.Medium.ARRAY,
                term.part(element.array()),
                term.part(element.index()),
                code instanceof Expr.Assign store ? term.part(store.value()) : null));
    }

    static Access ofByte(
            Term term, Access.Medium medium, @Nullable Term storage, @Nullable Term offset, @Nullable Term stored) {
        return new Access(term, medium, storage, offset, stored, Word.of(1), Accessor.Alignment.ANY);
    }

    private static Optional<Access> byContract(Term term, Expr.Call call, Accessor accessor) {
        Term storage = accessor.storage(call)
                .map(term::part)
                .filter(object -> object.as(Expr.Literal.class).isEmpty())
                .orElse(null);
        Access.Medium medium;
        Optional<Word> word;
        if (accessor.width() > 0) {
            medium = accessor.raw() ? Access.Medium.RAW : Access.Medium.OBJECT;
            word = Optional.of(Word.of(accessor.width()));
        } else if (accessor.alignment() == Accessor.Alignment.LAYOUT) {
            medium = Access.Medium.SEGMENT;
            word = Word.describedBy(term.part(call.argument(0)));
        } else {
            medium = storage != null && Backing.isSegment(storage) ? Access.Medium.SEGMENT : Access.Medium.VIEW;
            word = term.target().flatMap(Word::describedBy);
        }
        return word.map(known -> new Access(
                term,
                medium,
                storage,
                accessor.offset(call).map(term::part).orElse(null),
                accessor.stored(call).map(term::part).orElse(null),
                known,
                accessor.alignment()));
    }

    /** With no contract and no code to go by, the name and the signature must agree that it takes one byte. */
    private static Optional<Access> byConvention(Term term, Expr.Call call) {
        List<Term> arguments = call.arguments().stream().map(term::part).toList();
        boolean writes = call.parent() instanceof Stmt.Evaluate;
        int offsets = arguments.size() - (writes ? 1 : 0);
        boolean isStatic = call.method().has(Trait.STATIC)
                || (call.target() == null
                        && offsets > 0
                        && call.method().parameterTypes().isEmpty());
        if (!Role.BYTE.isNamedBy(call.name())
                || JdkMethods.isOfJdk(call)
                || offsets < 0
                || offsets > 1
                || !(writes || call.type().is(Type.Kind.BYTE) || call.type().isUnknown())
                || (isStatic && !(offsets == 1 && arguments.get(0).type().is(Type.Kind.LONG)))
                || !arguments.stream()
                        .allMatch(argument ->
                                argument.type().isIntegral() || argument.type().isUnknown())) {
            return Optional.empty();
        }
        return Optional.of(ofByte(
                term,
                isStatic ? Access.Medium.RAW : Access.Medium.OBJECT,
                call.target() == null ? null : term.part(call.target()),
                offsets == 0 ? null : arguments.get(0),
                writes ? arguments.get(offsets) : null));
    }
}
