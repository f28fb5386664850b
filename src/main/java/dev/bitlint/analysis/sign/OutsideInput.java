package dev.bitlint.analysis.sign;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Role;
import dev.bitlint.knowledge.Tag;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Traces a number back to where it enters the program. What is read, parsed, configured or passed to an entry point can
 * be as large as its type allows. What the program counts or looks up for itself is seldom so, even if no bound can be proven.
 */
public final class OutsideInput {
    private static final int MOST_STEPS = 120;
    private static final int MOST_CALLERS_UP = 6;
    private static final List<Tag> UNLIMITED = List.of(Tag.DATA, Tag.PARSED, Tag.CLOCK, Tag.RANDOM);

    private final Flow flow;
    private final long large;
    private final Set<Term> seen = new HashSet<>();

    private int callersLeft;

    private OutsideInput(Flow flow, long large, int callersLeft) {
        this.callersLeft = callersLeft;
        this.flow = flow;
        this.large = large;
    }

    /**
     * Whether it is computed from such input, or from a constant that is large in itself. This reads callers in other files.
     *
     * @param large the least constant that counts
     */
    public static boolean reaches(Flow flow, Term value, long large) {
        return new OutsideInput(flow, large, MOST_CALLERS_UP).reaches(value);
    }

    /** As {@link #reaches(Flow, Term, long)}, but a parameter counts only if nothing in the program passes it. */
    public static boolean reachesDirectly(Flow flow, Term value, long large) {
        return new OutsideInput(flow, large, 0).reaches(value);
    }

    public static boolean reaches(Flow flow, Term value) {
        return reaches(flow, value, Long.MAX_VALUE);
    }

    /** Whether it is the very result of a call that reads, parses, draws or tells the time. */
    public static boolean isRead(Term value) {
        return UNLIMITED.stream().anyMatch(value.contract()::has);
    }

    /** What is called a count stands for things that the program holds, unless it was read as such. */
    private boolean reaches(Term value) {
        boolean isCount =
                value.isNamedAs(Role.COUNT, Reach.ROUTINE) && value.type().bits() <= Integer.SIZE;
        for (Term source : value.sources(Reach.PROGRAM)) {
            if (seen.size() < MOST_STEPS
                    && seen.add(source)
                    && (!isCount || isRead(source) || source.constant().isPresent())
                    && isOutside(source)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOutside(Term source) {
        Expr code = source.expression();
        if (source.constant().isPresent()) {
            // The largest int starts a search for a minimum, or stands for "no limit".
            return source.constant().getAsLong() >= large && !source.isConstant(Integer.MAX_VALUE);
        } else if (code instanceof Expr.Call call) {
            return isRead(source) || isResultOfOutside(source, call);
        } else if (code instanceof Expr.LocalAccess read) {
            return read.local().declaration() instanceof Stmt.ForEach loop
                    ? isElementOfOutside(source, source.part(loop.source()))
                    : read.isParameter() && isPassedIn(read);
        } else if (code instanceof Expr.ArrayAccess) {
            return isElementOfOutside(source, source.left());
        } else if (code instanceof Expr.FieldAccess access) {
            // Its own file does not set it, or a framework does.
            return !access.field().isStaticFinal();
        } else if (code instanceof Expr.Binary operation && operation.operator().isShift()) {
            return reaches(source.left());
        }
        return (code instanceof Expr.Binary || code instanceof Expr.Unary || code instanceof Expr.Cast)
                && !source.is(Operator.REMAINDER)
                && anyReached(source.operands().stream()
                        .filter(operand -> operand.constant().isEmpty()));
    }

    /** A method without code in sight is as a rule the getter of a setting. */
    private boolean isResultOfOutside(Term result, Expr.Call call) {
        if (!JdkMethods.isOfJdk(call)) {
            return call.method().routine().isEmpty();
        }
        boolean isUnboxing = call.arguments().isEmpty()
                && call.method().owner().name().startsWith("java.lang.")
                && !result.contract().has(Tag.SIZE);
        return anyReached(
                JdkMethods.isArithmetic(call)
                        ? result.operands().stream()
                                .filter(operand -> !operand.type().isFloating())
                        : isUnboxing ? result.target().stream() : Stream.empty());
    }

    private boolean isElementOfOutside(Term element, Term array) {
        return element.type().is(Type.Kind.BYTE) || (array.variable().orElse(null) instanceof Local && reaches(array));
    }

    /** The program itself may call a setter too, but it is there for others. */
    private boolean isPassedIn(Expr.LocalAccess parameter) {
        Routine routine = parameter.routine();
        if (routine.has(Trait.EXPORTED)
                && routine.kind() == Routine.Kind.METHOD
                && routine.parameters().size() == 1
                && (routine.returnType().is(Type.Kind.VOID)
                        || routine.returnType().equals(routine.owner()))) {
            return true;
        }
        List<Expr.Call> calls = flow.wholeProgram(true).callsOf(routine);
        List<Term> arguments = calls.stream()
                .flatMap(call -> References.argumentFor(parameter.local(), call).stream())
                .map(flow::term)
                .toList();
        callersLeft--;
        boolean isReached = calls.isEmpty()
                || anyReached(arguments.stream()
                        .filter(argument ->
                                callersLeft >= 0 || argument.constant().isPresent() || isRead(argument)));
        callersLeft++;
        return isReached;
    }

    private boolean anyReached(Stream<Term> values) {
        return values.anyMatch(this::reaches);
    }
}
