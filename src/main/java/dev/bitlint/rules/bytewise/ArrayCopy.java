package dev.bitlint.rules.bytewise;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Atom;
import dev.bitlint.analysis.loops.Bound;
import dev.bitlint.analysis.loops.Inequalities;
import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.analysis.loops.Loops;
import dev.bitlint.analysis.memory.Sweep;
import dev.bitlint.analysis.memory.Walk;
import dev.bitlint.api.edit.Code;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Proves that {@code System.arraycopy} does just what a copy loop does, its exceptions included, and spells the call. */
final class ArrayCopy {
    /** With more, an argument is harder to read than the loop. */
    private static final int MOST_ATOMS = 3;

    /** A copy of {@code count} bytes, in the forms of one reading of the loop. */
    private record Range(Sweep sweep, Walk source, Walk target, Linear count) {
        static Optional<Range> of(Flow flow, Loops loops, Stmt loop) {
            return Sweep.of(flow, loops, loop)
                    .flatMap(sweep -> Transfer.allOf(sweep).stream()
                            .filter(copy -> copy.isOfArrays()
                                    && !copy.combines()
                                    && sweep.accesses().size() == 2)
                            .findFirst()
                            .flatMap(copy -> sweep.loop()
                                    .tripCount()
                                    .map(count ->
                                            new Range(sweep, copy.sources().get(0), copy.target(), count))));
        }

        Linear lowest(Walk walk) {
            return walk.stride() > 0 ? walk.start() : walk.start().minus(count).plus(1);
        }
    }

    private final Flow flow;
    private final Range range;
    private final Stmt loop;
    private final Loops loops;
    private final Inequalities known;

    private ArrayCopy(Flow flow, Range range) {
        this.flow = flow;
        this.range = range;
        loop = range.sweep().statement();
        loops = range.sweep().loops();
        known = new Inequalities(flow, loops, loop);
    }

    /** The flow must be strict. */
    static Optional<Code> replacing(Flow flow, Stmt loop) {
        return Range.of(flow, new Loops(flow), loop)
                .filter(range -> new ArrayCopy(flow, range).isEquivalent())
                .flatMap(range -> Range.of(flow, Loops.asWrittenIn(flow, loop), loop))
                .flatMap(ArrayCopy::spell);
    }

    private boolean isEquivalent() {
        List<Walk> walks = List.of(range.source(), range.target());
        Linear lead = range.source().start().minus(range.target().start());
        return range.sweep().loop().otherExits().isEmpty()
                && walks.stream().allMatch(this::hasKnownLength)
                && known.isNotNegative(range.count())
                && walks.stream().allMatch(this::isInBounds)
                && range.sweep().loop().bound().stream().allMatch(this::countsExactly)
                && (areDistinct()
                        || known.isNotNegative(lead.times(range.target().stride())))
                && loop.subtree().stream().allMatch(this::cannotFail);
    }

    /** With no round to make, the loop passes over a null array and the call does not. */
    private boolean hasKnownLength(Walk walk) {
        Term array = arrayOf(walk);
        Linear length = loops.lengthOf(array);
        if (isAllocation(walk)) {
            return known.wasAllocated(length);
        } else if (range.count().isConstant() && range.count().constant() > 0) {
            known.assume(length.plus(-flow.length(array.expression()).min()));
            return true;
        }
        Atom measured = length.asAtom().orElseThrow();
        return range.count().involves(measured) || known.mentions(measured);
    }

    private boolean isInBounds(Walk walk) {
        Linear start = range.lowest(walk);
        Linear end = start.plus(range.count());
        return known.isNotNegative(start)
                && known.isNotNegative(loops.lengthOf(arrayOf(walk)).minus(end));
    }

    /** Neither side of the test wraps, up to the last time that it is made. */
    private boolean countsExactly(Bound bound) {
        Atom round = range.sweep().loop().round();
        return bound.comesFirst()
                && bound.pace() == 1
                && Stream.of(bound.test().left(), bound.test().right())
                        .allMatch(side -> side.type().is(Type.Kind.INT)
                                && known.isExact(loops.formOf(side).with(round, Linear.ZERO))
                                && known.isExact(loops.formOf(side).with(round, range.count())));
    }

    private boolean areDistinct() {
        return !range.source().storage().equals(range.target().storage())
                && (isNewer(range.source(), range.target()) || isNewer(range.target(), range.source()));
    }

    /** Whether one array is made in this routine, after the other was in hand. */
    private boolean isNewer(Walk made, Walk other) {
        if (!isAllocation(made)) {
            return false;
        }
        Routine routine = loop.routine();
        Term older = arrayOf(other).definition();
        Expr allocation = arrayOf(made).definition().seenFrom(routine).orElse(null);
        boolean isGiven = older.expression() instanceof Expr.FieldAccess field
                ? field.field().has(Trait.FINAL) && field.target() == null && routine.kind() == Routine.Kind.METHOD
                : older.version().filter(version -> version.at().isEmpty()).isPresent();
        return isGiven
                || (allocation != null
                        && older.seenFrom(routine)
                                .filter(source ->
                                        source.endIndex() <= allocation.site().index())
                                .isPresent());
    }

    private static boolean isAllocation(Walk walk) {
        return walk.storage().asAtom().flatMap(Atom::term).map(Term::expression).orElse(null) instanceof Expr.NewArray;
    }

    /** Beside the copy, the loop only counts. That nothing reads its counters later is checked for every fix. */
    private boolean cannotFail(Node node) {
        Node store = range.target().site();
        if (node instanceof Expr.ArrayAccess) {
            return node.is(range.source().site()) || store.is(node.parent());
        } else if (node instanceof Expr.Assign assign) {
            return node.is(store) || assign.target() instanceof Expr.LocalAccess;
        } else if (node instanceof Expr.ArrayLength length) {
            Linear array = loops.formOf(flow.term(length.array()));
            return array.equals(range.source().storage())
                    || array.equals(range.target().storage())
                    || loops.formOf(flow.term(length)).atoms().stream().allMatch(known::mentions);
        } else if (node instanceof Expr.Binary binary) {
            return !(binary.is(Operator.DIVIDE) || binary.is(Operator.REMAINDER))
                    || flow.term(binary.right()).constant().orElse(0) != 0;
        } else if (node instanceof Expr.FieldAccess field) {
            return field.target() == null && field.field().has(Trait.FINAL) && !isBoxed(field);
        }
        return node.is(loop)
                || node instanceof Stmt.Block
                || node instanceof Stmt.Evaluate
                || node instanceof Stmt.Declare
                || node instanceof Expr.Literal
                || node instanceof Expr.Unary
                || (node instanceof Expr.LocalAccess local && !isBoxed(local))
                || (node instanceof Expr.Cast cast && cast.operand().type().isIntegral())
                || (node instanceof Expr.Call call && JdkMethods.isMathMin(call));
    }

    private static boolean isBoxed(Expr value) {
        return value.type().isNumeric() && !value.type().is(value.type().keyword());
    }

    private static Term arrayOf(Walk walk) {
        return Objects.requireNonNull(walk.access().storage());
    }

    private static Optional<Code> spell(Range written) {
        List<Optional<Code>> arguments = Stream.of(
                        written.source().storage(),
                        written.lowest(written.source()),
                        written.target().storage(),
                        written.lowest(written.target()),
                        written.count())
                .map(form -> spell(form, written.sweep().statement()))
                .toList();
        return arguments.stream().allMatch(Optional::isPresent)
                ? Optional.of(Code.call(
                        "System.arraycopy",
                        arguments.stream().flatMap(Optional::stream).toArray(Code[]::new)))
                : Optional.empty();
    }

    /** What is added comes first, then what is subtracted, then the constant. */
    private static Optional<Code> spell(Linear form, Stmt loop) {
        if (form.atoms().size() > MOST_ATOMS
                || !form.atoms().stream()
                        .allMatch(atom -> Math.abs(form.factorOf(atom)) == 1 && isValidBefore(atom, loop))) {
            return Optional.empty();
        }
        boolean addsAtom = form.factors().containsValue(1L);
        Code sum = Code.atom(Long.toString(addsAtom ? 0 : form.constant()));
        for (Operator operator : List.of(Operator.ADD, Operator.SUBTRACT)) {
            for (Atom atom : form.atoms()) {
                if ((form.factorOf(atom) > 0) == (operator == Operator.ADD)) {
                    Code code = Code.of(atom.term().orElseThrow().expression()).unbracketed();
                    sum = sum.with(operator, atom.is(Atom.Kind.LENGTH) ? code.dot("length") : code);
                }
            }
        }
        long constant = addsAtom ? form.constant() : 0;
        return Optional.of(sum.with(
                constant < 0 ? Operator.SUBTRACT : Operator.ADD, Code.atom(Long.toString(Math.abs(constant)))));
    }

    /** Whether its code gives its value in the loop's place. */
    private static boolean isValidBefore(Atom atom, Stmt loop) {
        return atom.term()
                .map(Term::expression)
                .filter(code -> atom.is(Atom.Kind.VARIABLE)
                        || code.all(Expr.LocalAccess.class).stream()
                                .noneMatch(read -> Assignments.changedBy(loop).contains(read.local())))
                .isPresent();
    }
}
