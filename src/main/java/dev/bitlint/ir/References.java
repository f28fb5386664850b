package dev.bitlint.ir;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Finds where a file names a field or calls a routine. */
public final class References {
    private References() {}

    /** Reads and writes alike. */
    public static List<Expr.FieldAccess> of(Field field, Unit unit) {
        List<Expr.FieldAccess> found = new ArrayList<>();
        for (Routine routine : unit.mentioning(field.name())) {
            for (Expr.FieldAccess access : routine.body().all(Expr.FieldAccess.class)) {
                if (access.field().equals(field)) {
                    found.add(access);
                }
            }
        }
        return found;
    }

    /** The calls of a routine in its own file. */
    public static List<Expr.Call> callsOf(Routine callee) {
        return possibleCallersOf(callee, callee.unit()).stream()
                .flatMap(caller -> namesakes(callee, caller).stream())
                .filter(call -> reaches(call, callee))
                .toList();
    }

    /** Every call that there is of a routine, if that can be known and there is one. */
    public static Optional<List<Expr.Call>> allCallsOf(Routine callee) {
        return callee.has(Trait.PRIVATE) ? allCallsOf(callee, List.of(callee.unit())) : Optional.empty();
    }

    /** Every call of a routine in some files, if there is one, and no method reference or unresolved call may be another. */
    public static Optional<List<Expr.Call>> allCallsOf(Routine callee, List<Unit> files) {
        return allCallsOf(callee, files, call -> true);
    }

    /** As {@link #allCallsOf(Routine, List)}, but gives up at the first call that fails a test, and builds no later caller. */
    public static Optional<List<Expr.Call>> allCallsOf(Routine callee, List<Unit> files, Predicate<Expr.Call> isOfUse) {
        List<Expr.Call> calls = new ArrayList<>();
        for (Unit file : files) {
            if (file.hasReferenceTo(callee)) {
                return Optional.empty();
            }
            for (Routine caller : possibleCallersOf(callee, file)) {
                for (Expr.Call call : namesakes(callee, caller)) {
                    boolean isCall = reaches(call, callee) || mayDispatchTo(call, callee);
                    if ((call.method().parameterTypes().isEmpty()
                                    && !call.arguments().isEmpty())
                            || (isCall && !isOfUse.test(call))) {
                        return Optional.empty();
                    } else if (isCall) {
                        calls.add(call);
                    }
                }
            }
        }
        return calls.isEmpty() ? Optional.empty() : Optional.of(calls);
    }

    /** The argument that a call passes for a parameter. Variable arguments have none. */
    public static Optional<Expr> argumentFor(Local parameter, Expr.Call call) {
        return parameter.slot() < call.arguments().size()
                ? Optional.of(call.argument(parameter.slot()))
                        .filter(argument -> !parameter.type().is(Type.Kind.ARRAY)
                                || (argument.type().is(Type.Kind.ARRAY)
                                        && call.arguments().size()
                                                == call.method()
                                                        .parameterTypes()
                                                        .size()))
                : Optional.empty();
    }

    /** What the calls of a routine in its own file pass for a parameter. */
    public static List<Expr> argumentsFor(Routine callee, Local parameter) {
        List<Expr> arguments = new ArrayList<>();
        for (Expr.Call call : callsOf(callee)) {
            argumentFor(parameter, call).ifPresent(arguments::add);
        }
        return arguments;
    }

    /** The parameter that gets an argument. Asking builds the callee. */
    public static Optional<Local> parameterFor(Expr.Call call, Expr argument) {
        for (Local parameter : call.method().routine().map(Routine::parameters).orElse(List.of())) {
            if (argument.is(argumentFor(parameter, call).orElse(null))) {
                return Optional.of(parameter);
            }
        }
        return Optional.empty();
    }

    private static boolean reaches(Expr.Call call, Routine callee) {
        return call.method().owner().equals(callee.owner())
                && call.method().routine().filter(callee::equals).isPresent();
    }

    /** Whether it names a supertype's method, which the routine may override. */
    private static boolean mayDispatchTo(Expr.Call call, Routine callee) {
        Method named = call.method();
        return !named.has(Trait.FINAL)
                && !callee.has(Trait.PRIVATE)
                && !named.owner().equals(callee.owner())
                && callee.method().filter(own -> takeSameKinds(own, named)).isPresent()
                && callee.unit().isSubtype(callee.owner(), named.owner().name());
    }

    /** True of a method and one that overrides it, whatever their type arguments. */
    public static boolean takeSameKinds(Method first, Method second) {
        return kindsOf(first).equals(kindsOf(second));
    }

    private static List<Type.Kind> kindsOf(Method method) {
        return method.parameterTypes().stream()
                .map(type -> type.is(type.keyword()) ? type.kind() : Type.Kind.OBJECT)
                .toList();
    }

    private static Collection<Routine> possibleCallersOf(Routine callee, Unit unit) {
        boolean isConstructor = callee.kind() == Routine.Kind.CONSTRUCTOR;
        int count = callee.parameters().size();
        boolean mayVary = count > 0 && callee.parameters().get(count - 1).type().is(Type.Kind.ARRAY);
        List<Routine> naming = unit.calling(
                isConstructor ? callee.owner().simpleName() : callee.name(),
                mayVary ? count - 1 : count,
                mayVary ? Integer.MAX_VALUE : count);
        if (!isConstructor || !unit.equals(callee.unit())) {
            return naming;
        }

        Set<Routine> callers = new LinkedHashSet<>(naming);
        callers.addAll(unit.constructorsOf(callee.owner()));
        return callers;
    }

    private static List<Expr.Call> namesakes(Routine callee, Routine caller) {
        List<Expr.Call> found = new ArrayList<>();
        for (Expr.Call call : caller.body().all(Expr.Call.class)) {
            if (call.name().equals(callee.name())
                    && (callee.kind() == Routine.Kind.METHOD
                            || call.method().owner().equals(callee.owner()))) {
                found.add(call);
            }
        }
        return found;
    }
}
