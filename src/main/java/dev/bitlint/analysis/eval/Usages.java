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

/** Finds all the callers, writers and overriders of a member, where the premises allow that there are no others. */
final class Usages {
    /** A name that more files hold is a common word, whose uses would take long to read and say little. */
    private static final int MOST_FILES = 60;

    private final Premises premises;
    private final Map<Routine, Optional<List<Expr.Call>>> calls = new HashMap<>();
    private final Map<Method, Boolean> certain = new HashMap<>();

    Usages(Premises premises) {
        this.premises = premises;
    }

    /** A cheap test for {@link #callsOf}. */
    boolean mayKnowCallsOf(Routine routine) {
        return trusts(routine.has(Trait.PRIVATE), routine.has(Trait.EXPORTED));
    }

    /** Empty unless there is a call, and nothing but these calls can reach the routine. */
    Optional<List<Expr.Call>> callsOf(Routine routine) {
        return mayKnowCallsOf(routine) ? calls.computeIfAbsent(routine, Usages::findCalls) : Optional.empty();
    }

    private static Optional<List<Expr.Call>> findCalls(Routine routine) {
        if (routine.has(Trait.PRIVATE)) {
            return References.allCallsOf(routine);
        }
        String name =
                routine.kind() == Routine.Kind.CONSTRUCTOR ? routine.owner().simpleName() : routine.name();
        return routine.unit().overrides(routine)
                ? Optional.empty()
                : filesMentioning(name, routine.unit()).flatMap(files -> References.allCallsOf(routine, files));
    }

    /** Empty if the field may get values in other ways. */
    Optional<List<Expr.Assign>> writesOf(Field field) {
        if (!premises.isOnlyAssigned(field)) {
            return Optional.empty();
        }
        return field.has(Trait.FINAL)
                ? Optional.of(Assignments.of(field))
                : filesNaming(field).map(files -> Assignments.of(field, files));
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

    /** Whether a call runs the very method that it names, and none that overrides it. */
    boolean isCertain(Method method) {
        if (method.has(Trait.FINAL)) {
            return true;
        }
        return trusts(/* isPrivate= */ false, method.has(Trait.EXPORTED))
                && certain.computeIfAbsent(method, Usages::isNeverOverridden);
    }

    private static boolean isNeverOverridden(Method method) {
        return method.routine()
                .flatMap(routine -> filesMentioning(method.name(), routine.unit()))
                .filter(files -> files.stream()
                        .flatMap(file -> file.mentioning(method.name()).stream())
                        .noneMatch(routine -> mayOverride(routine, method)))
                .isPresent();
    }

    private static boolean mayOverride(Routine routine, Method method) {
        Type owner = method.owner();
        if (routine.name().equals(method.name())
                && !routine.owner().equals(owner)
                && routine.unit().isSubtype(routine.owner(), owner.name())) {
            return true;
        }
        // The members of a local or an anonymous class are closures without names. A local class has no type.
        return routine.body().all(Expr.Closure.class).stream()
                .anyMatch(member -> member.parent() instanceof Expr.Opaque body
                        && (body.type().is(Type.Kind.VOID) || routine.unit().isSubtype(body.type(), owner.name())));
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
