package dev.bitlint.analysis.graph;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.Folding;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import dev.bitlint.knowledge.Contract;
import dev.bitlint.knowledge.Role;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value in the graph: an expression, in the context of the calls that led to it. Questions about its shape see
 * through copies (locals, small helpers, getters) and widening casts, so their answers do not depend on spelling.
 * Terms are equal only to themselves; {@link #isSame} compares what they compute.
 */
public final class Term {
    private static final int LONGEST_CHAIN = 32;

    final Context context;
    private final Expr expression;
    private final int number;

    // Many rules ask the same of one term, so the answers are kept.
    private @Nullable Term definition;
    private @Nullable Term unwidened;
    private @Nullable Datum folded;
    private @Nullable OptionalLong constant;
    private @Nullable List<Term> operands;
    private @Nullable Value value;
    private @Nullable Value localValue;
    private @Nullable Copies inRoutine;
    private @Nullable Copies inProgram;

    @Nullable
    List<Use> usesOfMentions;

    Term(Context context, Expr expression, int number) {
        this.number = number;
        this.context = context;
        this.expression = expression;
    }

    /** The code as it stands at this place, which may lie in a helper or in another file. */
    public Expr expression() {
        return expression;
    }

    public Type type() {
        return expression.type();
    }

    /** The term of another expression: as the same call runs it, if it is of the same routine. */
    public Term part(Expr other) {
        return context.term(other);
    }

    /** What stands for it in a routine: itself, or the call there through which it was reached. */
    public Optional<Expr> seenFrom(Routine routine) {
        Term call = context.call();
        return context.routine.equals(routine)
                ? Optional.of(expression)
                : call == null ? Optional.empty() : call.seenFrom(routine);
    }

    /** The call through which its routine is read, if it is read as a helper. */
    public Optional<Term> caller() {
        return Optional.ofNullable(context.call());
    }

    // Definitions.

    /** What computes it, past every copy that has just one origin. A conversion computes something. */
    public Term definition() {
        if (definition == null) {
            definition = definition(Reach.ROUTINE);
        }
        return definition;
    }

    public Term definition(Reach reach) {
        Term term = this;
        for (int steps = 0; steps < LONGEST_CHAIN; steps++) {
            Step step = term.origins(reach);
            if (step.isOpen() || step.copies().size() != 1) {
                break;
            }
            term = step.copies().get(0);
        }
        return term;
    }

    /** Its definition, past the casts that make it wider too. */
    public Term unwidened() {
        if (unwidened == null) {
            unwidened = past(Expr.Cast::widens, Reach.ROUTINE);
        }
        return unwidened;
    }

    public Term unwidened(Reach reach) {
        return past(Expr.Cast::widens, reach);
    }

    /** Its definition, past every cast too. */
    public Term uncast() {
        return past(cast -> true, Reach.ROUTINE);
    }

    private Term past(Predicate<Expr.Cast> isSkipped, Reach reach) {
        Term term = this;
        for (int steps = 0; steps < LONGEST_CHAIN; steps++) {
            term = reach == Reach.ROUTINE ? term.definition() : term.definition(reach);
            if (!(term.expression instanceof Expr.Cast cast && isSkipped.test(cast))) {
                break;
            }
            term = term.part(cast.operand());
        }
        return term;
    }

    /** One step back: the arms of a choice, the stores that a read may see, the results of a call. */
    public Step origins(Reach reach) {
        return within(reach).origins();
    }

    private Copies within(Reach reach) {
        if (reach == Reach.ROUTINE) {
            inRoutine = inRoutine == null ? new Copies(this, reach) : inRoutine;
            return inRoutine;
        }
        inProgram = inProgram == null ? new Copies(this, reach) : inProgram;
        return inProgram;
    }

    /** All that may have computed it, past copies, choices and widening casts. */
    public List<Term> sources(Reach reach) {
        return within(reach).trail().sources();
    }

    /** Itself, its {@link #sources}, and each copy between them. */
    public List<Term> trail(Reach reach) {
        return within(reach).trail().copies();
    }

    /** For a parameter, what the calls in its file pass, although other files may pass more. */
    public List<Term> arguments() {
        return (expression instanceof Expr.LocalAccess access && access.isParameter())
                ? References.argumentsFor(context.routine, access.local()).stream()
                        .map(context.graph::term)
                        .toList()
                : List.of();
    }

    /** The version that this very read sees, for a local or for a field of this object that the routine assigns. */
    public Optional<Definition> version() {
        return Optional.ofNullable(context.versionSeenBy(expression));
    }

    // Shape, all of it that of the unwidened definition.

    /** The expression that computes it, if that is of this kind. */
    public <T extends Expr> Optional<T> as(Class<T> kind) {
        Expr made = unwidened().expression;
        return kind.isInstance(made) ? Optional.of(kind.cast(made)) : Optional.empty();
    }

    public boolean is(Operator operator) {
        return unwidened().expression instanceof Expr.Binary binary && binary.is(operator);
    }

    /** Those of an operation, a cast or an element access, or the arguments of a call. */
    public List<Term> operands() {
        Term term = unwidened();
        if (term.operands == null) {
            term.operands = term.context.terms(operandsOf(term.expression));
        }
        return term.operands;
    }

    private static List<Expr> operandsOf(Expr expression) {
        if (expression instanceof Expr.Call call) {
            return call.arguments();
        }
        List<Expr> operands = new ArrayList<>(2);
        for (Node child : expression instanceof Expr.FieldAccess ? List.<Node>of() : expression.children()) {
            if (child instanceof Expr operand) {
                operands.add(operand);
            }
        }
        return operands;
    }

    public Term left() {
        Term made = unwidened();
        return made.expression instanceof Expr.Binary binary
                ? made.part(binary.left())
                : operands().get(0);
    }

    public Term right() {
        Term made = unwidened();
        return made.expression instanceof Expr.Binary binary
                ? made.part(binary.right())
                : operands().get(1);
    }

    /** The object whose field or method it is, unless that is the routine's own or there is none. */
    public Optional<Term> target() {
        Term term = unwidened();
        Expr target;
        if (term.expression instanceof Expr.FieldAccess access
                && !access.field().has(Trait.STATIC)) {
            target = access.target();
        } else if (term.expression instanceof Expr.Call call
                && !call.method().has(Trait.STATIC)
                && !call.isConstructor()) {
            target = call.target();
        } else {
            return Optional.empty();
        }
        return Optional.ofNullable(target == null ? term.context.receiver() : term.part(target));
    }

    /** The variable that it is read from in the end, where no one store says what that holds. */
    public Optional<Variable> variable() {
        return Variable.namedBy(unwidened().expression);
    }

    /** What is known of the method that computes it, which is nothing if it is no call. */
    public Contract contract() {
        return unwidened().expression instanceof Expr.Call call
                ? context.graph.evaluator.contractOf(call)
                : Contract.NONE;
    }

    /** Whether it is read from a variable or a method, or is copied through one, that is named for a role. */
    public boolean isNamedAs(Role role, Reach reach) {
        return trail(reach).stream().anyMatch(copy -> role.isNamedBy(copy.expression));
    }

    // Values.

    /** The integer that it always is, by literals and compile-time constants alone. It costs next to nothing. */
    public OptionalLong constant() {
        if (constant == null) {
            Datum datum = type().isIntegral() ? folded(0) : Datum.unknown();
            Value known = datum.isUnknown() ? null : datum.as(type());
            constant = known != null && known.isConstant() ? OptionalLong.of(known.constant()) : OptionalLong.empty();
        }
        return constant;
    }

    public boolean isConstant(long wanted) {
        return constant().isPresent() && constant().getAsLong() == wanted;
    }

    private Datum folded(int depth) {
        if (folded == null && depth < LONGEST_CHAIN) {
            folded = Folding.of(expression, new Operands(context, depth));
        }
        return folded == null ? Datum.unknown() : folded;
    }

    /** Folds an operand by its definition. It is no lambda, which would cost more to make than most folding does. */
    private record Operands(Context context, int depth) implements Function<Expr, Datum> {
        @Override
        public Datum apply(Expr operand) {
            Term origin = context.term(operand).definition();
            return origin.expression.is(operand) ? Datum.unknown() : origin.folded(depth + 1);
        }
    }

    /** What it can be: a proof, for which fields, helpers and callers may have to be built. */
    public Value value() {
        if (value == null) {
            value = valueBy(context.graph.evaluator::datum, 0);
        }
        return value;
    }

    /** As {@link #value}, from the routine and its small helpers alone. Ask this first. */
    public Value localValue() {
        if (localValue == null) {
            localValue = valueBy(context.graph.evaluator::localDatum, 0);
        }
        return localValue;
    }

    /** How many elements an array, a string or a buffer can have. */
    public Value length() {
        Value length = context.graph.evaluator.length(expression);
        return length.isConstant()
                ? length
                : length.meet(context.graph.evaluator.length(definition(Reach.PROGRAM).expression))
                        .orElse(length);
    }

    /** The evaluator knows the guards at each place, and the graph what a helper was given, so each sharpens the other. */
    private Value valueBy(Function<Expr, Optional<Datum>> evaluator, int depth) {
        Value own = evaluator.apply(expression).orElse(Datum.unknown()).as(type());
        if (own.isConstant() || !type().isIntegral() || depth > LONGEST_CHAIN / 8) {
            return own;
        }
        Value computed = Folding.of(expression, operand -> {
                    Term leaf = part(operand);
                    if (!operand.type().isIntegral()) {
                        return Datum.unknown();
                    }
                    Value held =
                            evaluator.apply(operand).orElse(Datum.unknown()).as(operand.type());
                    Term origin = leaf.definition();
                    return Datum.of(
                            origin.equals(leaf)
                                            || !origin.type().isIntegral()
                                            || origin.type().width() != held.width()
                                    ? held
                                    : held.meet(origin.valueBy(evaluator, depth + 1))
                                            .orElse(held));
                })
                .as(type());
        return own.meet(computed).orElse(own);
    }

    // Equality.

    /** Whether both have one value. Array elements, and fields outside the routine's own stores, are taken as unchanged. */
    public boolean isSame(Term other) {
        return new Equality(Equality.Grade.SAME).holds(this, other);
    }

    /** Whether both are the same computation, although a variable or a call may give another value in between. */
    public boolean isAlike(Term other) {
        return new Equality(Equality.Grade.ALIKE).holds(this, other);
    }

    /** As {@link #isAlike}, also where two routines do the same to their own parameters. */
    public boolean isAnalogous(Term other) {
        return new Equality(Equality.Grade.ANALOGOUS).holds(this, other);
    }

    /** The operations near it in the routine, those in the routine's small helpers included. */
    public List<Term> neighbours() {
        return Walks.near(this);
    }

    /** The operations of the routines in its file that mention a name. */
    public List<Term> operationsNaming(String name) {
        return context.routine.unit().mentioning(name).stream()
                .flatMap(routine -> routine.body().all(Expr.Binary.class).stream())
                .limit(Walks.MOST_STEPS * 10L)
                .map(context.graph::term)
                .toList();
    }

    /** Itself and all that it is computed from by operators, casts and calls, nearest first. */
    public List<Term> parts() {
        List<Term> parts = new ArrayList<>(List.of(this));
        Set<Term> seen = new HashSet<>(parts);
        for (int at = 0; at < parts.size() && at < Walks.MOST_STEPS; at++) {
            for (Term operand : parts.get(at).operands()) {
                if (seen.add(operand)) {
                    parts.add(operand);
                }
            }
        }
        return parts;
    }

    /** Whether a value is among its {@link #parts}. */
    public boolean involves(Term other) {
        for (Term part : parts()) {
            if (other.isSame(part)) {
                return true;
            }
        }
        return false;
    }

    // Uses.

    /** One step forward: the reads of the variable that it is stored in, the call that returns it. Casts are not passed. */
    public Step destinations(Reach reach) {
        return within(reach).destinations();
    }

    /** Itself and all that may later hold its value, through casts of any kind. */
    public List<Term> copies(Reach reach) {
        return within(reach).all();
    }

    /** The variables and elements that its routine assigns it to. */
    public List<Term> targets() {
        return copies(Reach.ROUTINE).stream()
                .flatMap(copy -> copy.expression.parent() instanceof Expr.Assign store
                                && store.value().is(copy.expression)
                        ? Stream.of(copy.part(store.target()))
                        : Stream.empty())
                .toList();
    }

    /** Where its {@link #copies} are consumed, or go out of reach. */
    public List<Use> uses(Reach reach) {
        return within(reach).uses();
    }

    /** Where the file consumes the same value, under any of the names that it was copied through. This is evidence, not proof. */
    public List<Use> usesInFile() {
        return Walks.usesOf(Walks.around(this), Reach.PROGRAM);
    }

    // Guards.

    /** The guards before this place that involve its value, nearest first, those in the methods that checked it included. */
    public List<Guard> guards() {
        return guardsOn(this);
    }

    /** The conditions that dominate this place, whatever they test. */
    public List<Guard> allGuards() {
        return Guards.at(context, expression, null);
    }

    /** As {@link #guards}, for another value. */
    public List<Guard> guardsOn(Term other) {
        return Guards.at(context, expression, other);
    }

    // The identity hash is a slow call into the JVM the first time.
    @Override
    public int hashCode() {
        return number;
    }

    @Override
    public String toString() {
        return expression.text();
    }
}
