package dev.bitlint.analysis.shifts;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.arithmetic;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.remainder;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Declared;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Relation;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Atom;
import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.analysis.loops.Loop;
import dev.bitlint.analysis.loops.Loops;
import dev.bitlint.analysis.loops.Progression;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Role;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.LongStream;

/**
 * Evidence that a number, which also stays below some limit or is declared not to, is expected to get to it. Only code in which the author says
 * how far it goes counts, and not a bound that follows from arithmetic.
 *
 * @param number the first value that it takes at or past the limit
 * @param cause the loop's test, the guard, the mask or the call that lets it get there
 */
public record Reached(long number, long greatest, Kind kind, Node cause) {
    /** A bound below this is more likely a test of the sign than the end of a range. */
    private static final int LEAST_BOUND = 4;

    public enum Kind {
        /** A loop with a fixed number of rounds takes it there. */
        COUNTED,
        /** A loop or an enum may take it there. */
        ENUMERATED,
        /** A guard, a mask or a caller allows it. */
        ALLOWED
    }

    public static Optional<Reached> of(Flow flow, Term number, int limit) {
        if (number.localValue().max() < limit) {
            return Optional.empty();
        }
        Loops loops = new Loops(flow);
        Linear form = loops.formOf(number);
        return loops.progressionOf(number)
                .filter(progression -> progression.stride() != 0)
                .flatMap(progression -> inLoop(loops, progression, number, limit))
                .or(() -> declaredBeyond(number, limit))
                .or(() -> allowed(form, number, limit))
                .or(() -> passed(flow, form, number, limit, References::callsOf));
    }

    /** A call in another file that takes the number there. This reads and builds those files, so ask only about a likely fault. */
    public static Optional<Reached> byOtherFiles(Flow flow, Term number, int limit) {
        return passed(flow, new Loops(flow).formOf(number), number, limit, flow.wholeProgram(true)::callsOf);
    }

    private static Optional<Reached> inLoop(Loops loops, Progression counter, Term number, int limit) {
        Linear rounds = counter.loop().tripCount().orElse(null);
        if (rounds == null
                || refusesMore(counter.loop())
                || !counter.start().isConstant()
                || !rounds.atoms().stream()
                        .allMatch(
                                atom -> atom.term().filter(Reached::hasKnownEnd).isPresent())) {
            return Optional.empty();
        }
        Value value = number.value();
        long[] taken = LongStream.range(0, Math.min(loops.valueOf(rounds).max(), Short.MAX_VALUE))
                .map(round -> counter.start().constant() + counter.stride() * round)
                .filter(value::contains)
                .sorted()
                .toArray();
        if (taken.length == 0 || taken[0] >= limit || taken[taken.length - 1] < limit) {
            return Optional.empty();
        }
        boolean isCounted = rounds.isConstant() && counter.loop().otherExits().isEmpty();
        Stmt loop = counter.loop().statement();
        return Optional.of(new Reached(
                LongStream.of(taken).filter(each -> each >= limit).findFirst().orElseThrow(),
                taken[taken.length - 1],
                isCounted ? Kind.COUNTED : Kind.ENUMERATED,
                loop instanceof Stmt.Loop tested && tested.condition() != null ? tested.condition() : loop));
    }

    /** A loop that gives up after so many rounds, as the reader of a varint does, is not expected to run them all. */
    private static boolean refusesMore(Loop loop) {
        return loop.bound()
                .flatMap(bound -> bound.test().left().seenFrom(loop.statement().routine()))
                .flatMap(count -> count.enclosing(Stmt.If.class))
                .filter(check -> loop.statement().contains(check)
                        && (!check.all(Stmt.Throw.class).isEmpty()
                                || (!check.all(Stmt.Return.class).isEmpty()
                                        && !loop.otherExits().isEmpty())))
                .isPresent();
    }

    private static boolean hasKnownEnd(Term bound) {
        return bound.value().isConstant()
                || (limitOn(bound, bound).isPresent() && bound.value().max() <= Long.SIZE + 1);
    }

    /** All of its declared range lies at or past the limit. A wider range that a guard cuts down there is wrapped on purpose. */
    private static Optional<Reached> declaredBeyond(Term number, int limit) {
        return Declared.of(number)
                .filter(declared -> declared.range().min() >= limit)
                .map(declared -> new Reached(
                        number.value().min(),
                        number.value().max(),
                        Kind.ALLOWED,
                        declared.read().expression()))
                .filter(found -> found.number() >= limit);
    }

    private static Optional<Reached> allowed(Linear form, Term number, int limit) {
        // In `64 - (n & 63)` other code mostly rules out the edge, so a mask counts only where it is the whole number.
        boolean isCut = and(any(), constant(Long.SIZE - 1))
                .or(remainder(any(), constant(Long.SIZE)))
                .matches(number);
        Atom atom = form.atoms().size() == 1 ? form.atoms().iterator().next() : null;
        Term root = isCut ? number : atom == null ? null : atom.term().orElse(null);
        Term cause = root == null
                ? null
                : isCut ? number.unwidened() : limitOn(root, number).orElse(null);
        if (root == null
                || cause == null
                || number.guardsOn(root).stream().anyMatch(guard -> isUnreadable(guard, root))) {
            return Optional.empty();
        }
        Value value = number.value();
        boolean isEnum = isOrdinal(cause);
        long greatest = value.max() <= Long.SIZE || isEnum || atom == null ? value.max() : edgeOf(form, atom, number);
        // A bound between the widths, such as `n < 57`, tells cases apart and does not say what is expected.
        boolean isExpected = isEnum
                ? greatest <= Short.MAX_VALUE
                : greatest <= Long.SIZE
                        && (value.trailingZeros() >= 3
                                || Declared.hasUpperBound(root)
                                || greatest == limit
                                || greatest >= Long.SIZE - 1);
        return value.min() < limit && greatest >= limit && isExpected
                ? Optional.of(new Reached(
                        value.contains(limit) ? limit : greatest,
                        greatest,
                        isEnum ? Kind.ENUMERATED : Kind.ALLOWED,
                        cause.expression()))
                : Optional.empty();
    }

    /** The guard or the call that says how far a value goes at some place. */
    private static Optional<Term> limitOn(Term value, Term place) {
        // The lesser of two numbers that vary is as much a matter of arithmetic as they are.
        Pattern fixed = any().where(bound -> bound.value().isConstant());
        if (isOrdinal(value)
                || Declared.hasUpperBound(value)
                || value.contract().has(Tag.RANDOM)
                || arithmetic("min", any(), fixed)
                        .or(arithmetic("min", fixed, any()))
                        .matches(value)) {
            return Optional.of(value.unwidened());
        }
        Optional<Term> guard = guardOn(value, place);
        if (guard.isEmpty() && value.variable().orElse(null) instanceof Field field && field.has(Trait.FINAL)) {
            List<Term> stored = value.unwidened().origins(Reach.PROGRAM).copies();
            return stored.size() == 1 ? guardOn(stored.get(0), stored.get(0)) : guard;
        }
        return guard;
    }

    /** A comparison with something that varies may keep the value from its stated limit. */
    private static boolean isUnreadable(Guard guard, Term value) {
        return guard.relationOf(value)
                .filter(relation ->
                        boundOf(relation).isEmpty() && !relation.right().value().isConstant())
                .isPresent();
    }

    /** What a method that does other work accepts says nothing of what its caller expects. */
    private static boolean isMeantFor(Guard guard, Term place) {
        Routine owner = guard.test().expression().routine();
        return place.seenFrom(owner).isPresent()
                || owner.returnType().is(Type.Kind.VOID)
                || owner.returnType().is(Type.Kind.BOOLEAN)
                || Role.CHECK.isNamedBy(owner.name());
    }

    private static Optional<Term> guardOn(Term value, Term place) {
        return place.guardsOn(value).stream()
                .filter(guard -> isMeantFor(guard, place))
                .filter(guard -> guard.kind() == Guard.Kind.CALL
                        ? guard.test().contract().isGuard()
                        : guard.kind() != Guard.Kind.LOOP
                                && guard.relationOf(value)
                                        .filter(relation -> !relation.operator().isEquality())
                                        .filter(relation -> boundOf(relation).orElse(0) >= LEAST_BOUND)
                                        .isPresent())
                .map(Guard::test)
                .findFirst();
    }

    private static boolean isOrdinal(Term value) {
        return value.as(Expr.Call.class)
                        .filter(call -> call.method().owner().is("java.lang.Enum"))
                        .isPresent()
                && value.localValue().isNonNegative();
    }

    /** It takes an overridable method at its word. */
    private static OptionalLong boundOf(Relation relation) {
        return relation.right().unwidened(Reach.PROGRAM).constant();
    }

    /** What the number is at the last value that its one guard lets through. Any further guard may deal with that edge. */
    private static long edgeOf(Linear form, Atom atom, Term number) {
        Term root = atom.term().orElseThrow();
        List<Optional<Relation>> tests = number.guardsOn(root).stream()
                .map(guard -> guard.relationOf(root))
                .filter(test -> test.filter(sign -> sign.least().orElse(LEAST_BOUND) <= 1)
                        .isEmpty())
                .toList();
        Relation only = tests.size() == 1 ? tests.get(0).orElse(null) : null;
        return only != null
                        && only.operator() == Operator.LESS_OR_EQUAL
                        && form.factorOf(atom) > 0
                        && boundOf(only).isPresent()
                ? form.with(atom, Linear.of(boundOf(only).getAsLong())).constant()
                : Long.MAX_VALUE;
    }

    /** A call that passes constants, or the counter of a loop. */
    private static Optional<Reached> passed(
            Flow flow, Linear form, Term number, int limit, Function<Routine, List<Expr.Call>> callers) {
        List<Expr> roots = form.atoms().stream()
                .flatMap(atom -> atom.term().stream())
                .map(root -> root.unwidened().expression())
                .toList();
        if (roots.isEmpty()
                || !roots.stream().allMatch(root -> root instanceof Expr.LocalAccess read && read.isParameter())) {
            return Optional.empty();
        }
        Routine routine = roots.get(0).routine();
        for (Expr.Call call : callers.apply(routine)) {
            Value value = form.value(atom -> valuePassed(flow, atom, call));
            long greatest = value.max();
            if (greatest >= limit
                    && greatest <= (value.isConstant() ? Long.SIZE : limit)
                    && flow.isReachable(call)
                    && number.seenFrom(routine).stream()
                            .flatMap(place -> flow.valuesWhenCalledBy(call, place).stream())
                            .anyMatch(
                                    seen -> !number.expression().routine().equals(routine) || seen.max() == greatest)) {
                return Optional.of(new Reached(greatest, greatest, Kind.ALLOWED, call));
            }
        }
        return Optional.empty();
    }

    private static Value valuePassed(Flow flow, Atom atom, Expr.Call call) {
        Term argument = atom.term().flatMap(Term::variable).orElse(null) instanceof Local parameter
                ? References.argumentFor(parameter, call).map(flow::term).orElse(null)
                : null;
        if (argument != null && argument.constant().isPresent()) {
            return Value.constant(Long.SIZE, argument.constant().getAsLong());
        }
        boolean isCounter = argument != null
                && call.enclosingLoop().isPresent()
                && new Loops(flow)
                        .progressionOf(argument)
                        .filter(counter -> counter.stride() != 0)
                        .flatMap(counter -> counter.loop().tripCount())
                        .filter(Linear::isConstant)
                        .isPresent();
        return argument != null && isCounter ? argument.value().resize(Long.SIZE) : Value.unknown(Long.SIZE);
    }
}
