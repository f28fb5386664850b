package dev.bitlint.flow.signs;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.UnseenChecks;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.value.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A loop that shifts a local right with {@code >>} until it is zero, which a negative one never is.
 *
 * @param inputs values of the integer locals from outside the loop on which it never ends
 */
public record EndlessShift(Stmt.Loop loop, Expr.Binary shift, Map<Local, Long> inputs, Negativity reason) {
    public static Optional<EndlessShift> of(Flow flow, Expr.Binary shift) {
        Optional<Stmt.Loop> around = shift.enclosing(Stmt.Loop.class);
        if (!shift.is(Operator.SHIFT_RIGHT)
                || around.isEmpty()
                || flow.constant(shift.right()).isEmpty()
                || !(shift.left().uncast() instanceof Expr.LocalAccess shifted)
                || shifted.local().assignments().stream()
                        .noneMatch(assign -> assign.value().uncast().is(shift))
                || !flow.localValue(shifted).mayBeNegative()) {
            return Optional.empty();
        }
        Stmt.Loop loop = around.get();
        if (loop.condition() instanceof Expr.Binary test
                && test.children().stream()
                        .noneMatch(side -> flow.constant(side).isPresent())) {
            return Optional.empty();
        }
        Map<Local, Long> inputs = new LinkedHashMap<>();
        for (Expr.LocalAccess access : loop.all(Expr.LocalAccess.class)) {
            Node declaration = access.local().declaration();
            if (access.type().isIntegral()
                    && (declaration == null || !loop.contains(declaration))
                    && Assignments.isRead(access)) {
                inputs.computeIfAbsent(
                        access.local(),
                        local -> trialValue(flow, access, local.equals(shifted.local()) || isInSetup(loop, access)));
            }
        }
        Map<Local, Value> values = new HashMap<>();
        inputs.forEach(
                (local, value) -> values.put(local, Value.constant(local.type().width(), value)));
        if (!flow.run(List.of(loop), values, Map.of()).neverEnds()) {
            return Optional.empty();
        }
        return Negativity.of(flow, shifted)
                .filter(reason -> reason.isFullWord()
                        || (reason.kind() == Negativity.Kind.OPEN
                                && !(reason.source() instanceof Expr.FieldAccess)
                                && reason.source().routine().kind() == Routine.Kind.METHOD
                                && !UnseenChecks.precede(loop, shifted)))
                .map(reason -> new EndlessShift(loop, shift, inputs, reason));
    }

    private static boolean isInSetup(Stmt.Loop loop, Expr access) {
        return loop.setup().stream().anyMatch(statement -> statement.contains(access));
    }

    private static long trialValue(Flow flow, Expr access, boolean negative) {
        Value value = flow.localValue(access);
        long wanted = negative ? -1 : 0;
        return value.contains(wanted) ? wanted : value.min();
    }
}
