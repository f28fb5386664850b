package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds all the callers, writers and overriders of a member, where the premises allow that there are no others. */
final class Usages {
    /** A name that more files hold is a common word, whose uses would take long to read and say little. */
    private static final int MOST_FILES = 60;

    private static final int MOST_TARGETS = 12;

    private final Premises premises;
    private final Map<Routine, Optional<List<Unit>>> callingFiles = new HashMap<>();
    private final Map<Dispatch, List<Method>> targets = new HashMap<>();

    private record Dispatch(Method method, Type receiver, Unit home) {}

    Usages(Premises premises) {
        this.premises = premises;
    }

    /** A cheap test for {@link #callsOf}. */
    boolean mayKnowCallsOf(Routine routine) {
        return trusts(routine.has(Trait.PRIVATE), routine.has(Trait.EXPORTED));
    }

    /** Empty unless there is a call, each passes the test, and nothing but these calls can reach the routine. */
    Optional<List<Expr.Call>> callsOf(Routine routine, Predicate<Expr.Call> isOfUse) {
        return mayKnowCallsOf(routine)
                ? callingFiles
                        .computeIfAbsent(routine, this::findCallingFiles)
                        .flatMap(files -> References.allCallsOf(routine, files, isOfUse))
                : Optional.empty();
    }

    private Optional<List<Unit>> findCallingFiles(Routine routine) {
        if (routine.has(Trait.PRIVATE)) {
            return Optional.of(List.of(routine.unit()));
        }
        String name =
                routine.kind() == Routine.Kind.CONSTRUCTOR ? routine.owner().simpleName() : routine.name();
        // The supertype through which it is called may be public API, even if its own class is not.
        boolean isCalledUnseen = premises.trust() == Trust.EXPORTED
                ? routine.unit().overridesLibrary(routine)
                : routine.unit().overrides(routine);
        return isCalledUnseen ? Optional.empty() : filesMentioning(name, routine.unit());
    }

    /** Whether there are no other writes than those in sight, and each passes the test. No writer after one that fails is built. */
    boolean allWritesOf(Field field, Predicate<Expr.Assign> isOfUse) {
        if (!premises.isOnlyAssigned(field)) {
            return false;
        } else if (field.has(Trait.FINAL)) {
            return Assignments.of(field).stream().allMatch(isOfUse);
        }

        List<Unit> files = filesNaming(field).orElse(null);
        if (files == null) {
            return false;
        }
        for (Unit file : files) {
            for (Routine writer : file.assigning(field.name())) {
                if (!writer.assignmentsTo(field).stream().allMatch(isOfUse)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Every read and write of a field. Empty if there may be others. */
    Optional<List<Expr.FieldAccess>> mentionsOf(Field field) {
        return filesNaming(field).map(files -> {
            List<Expr.FieldAccess> mentions = new ArrayList<>();
            files.forEach(file -> mentions.addAll(References.of(field, file)));
            return mentions;
        });
    }

    private Optional<List<Unit>> filesNaming(Field field) {
        if (field.has(Trait.PRIVATE)) {
            return field.unit().map(List::of);
        }
        return field.unit()
                .filter(unit -> trusts(/* isPrivate= */ false, field.has(Trait.EXPORTED)))
                .flatMap(unit -> filesMentioning(field.name(), unit));
    }

    /** The methods that a call may run. None if they are not all known. */
    List<Method> targetsOf(Expr.Call call) {
        Method method = call.method();
        if (method.has(Trait.FINAL)) {
            return List.of(method);
        } else if (!method.has(Trait.CLASS_BOUND) || !trusts(/* isPrivate= */ false, method.has(Trait.EXPORTED))) {
            return List.of();
        }
        Unit here = call.routine().unit();
        Type receiver = call.target() != null
                        && here.isSubtype(call.target().type(), method.owner().name())
                ? call.target().type()
                : method.owner();
        Unit home = method.routine().map(Routine::unit).orElse(here);
        return targets.computeIfAbsent(new Dispatch(method, receiver, home), Usages::findTargets);
    }

    private static List<Method> findTargets(Dispatch dispatch) {
        Method named = dispatch.method();
        List<Unit> files = filesMentioning(named.name(), dispatch.home()).orElse(List.of());
        List<Method> found = files.stream()
                .flatMap(file -> file.methodsNamed(named.name()).stream())
                .filter(method -> mayRunFor(method, dispatch))
                .limit(MOST_TARGETS + 1)
                .toList();
        boolean areAll = !found.isEmpty()
                && found.size() <= MOST_TARGETS
                && files.stream().noneMatch(file -> mayImplementUnnamed(file, named));
        return areAll ? found : List.of();
    }

    private static boolean mayRunFor(Method method, Dispatch dispatch) {
        Unit unit = dispatch.home();
        // A class may implement an interface with a method that it inherits from any other.
        return !method.has(Trait.STATIC)
                && !method.has(Trait.PRIVATE)
                && References.takeSameKinds(method, dispatch.method())
                && (method.equals(dispatch.method())
                        || dispatch.method().has(Trait.OF_INTERFACE)
                        || unit.isSubtype(method.owner(), dispatch.receiver().name()));
    }

    /** The members of a local or an anonymous class are closures without names, and a record's accessors have no code. */
    private static boolean mayImplementUnnamed(Unit file, Method method) {
        String owner = method.owner().name();
        // A local class has no type.
        return file.declaringLocally(method.name()).stream()
                        .flatMap(routine -> routine.body().all(Expr.Closure.class).stream())
                        .anyMatch(member -> member.parent() instanceof Expr.Opaque body
                                && (body.type().is(Type.Kind.VOID) || file.isSubtype(body.type(), owner)))
                || (method.has(Trait.OF_INTERFACE)
                        && file.assigning(method.name()).stream()
                                .anyMatch(routine -> file.isSubtype(routine.owner(), "java.lang.Record")));
    }

    private boolean trusts(boolean isPrivate, boolean isExported) {
        Trust needed = isPrivate ? Trust.PRIVATE : isExported ? Trust.EXPORTED : Trust.INTERNAL;
        return premises.trust().compareTo(needed) >= 0;
    }

    private static Optional<List<Unit>> filesMentioning(String name, Unit home) {
        return home.countFilesMentioning(name) > MOST_FILES
                ? Optional.empty()
                : Optional.of(home.filesMentioning(name));
    }
}
