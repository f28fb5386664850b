package dev.bitlint.analysis.function;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.ArrayUse;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** What a piece of code takes from outside itself, if it does nothing but compute. */
final class SnippetInputs {
    private static final int LONGEST_DERIVATION = 8;

    private final Flow flow;
    private final List<? extends Node> code;
    private final Set<Variable> changed = new HashSet<>();
    private final Set<Local> met = new HashSet<>();
    private final List<Expr> mentions = new ArrayList<>();
    private final Map<Local, Value> presets = new HashMap<>();
    private final Map<Local, Expr> derived = new LinkedHashMap<>();
    private final List<Local> accumulators = new ArrayList<>();
    private int derivations;
    private boolean computes = true;

    private SnippetInputs(Flow flow, List<? extends Node> code) {
        this.flow = flow;
        this.code = code;
        code.forEach(part -> changed.addAll(Assignments.changedBy(part)));
    }

    /** Empty unless the code depends on just one integer. */
    static Optional<SnippetInputs> of(Flow flow, List<? extends Node> code) {
        SnippetInputs operands = new SnippetInputs(flow, code);
        code.forEach(operands::visit);
        return operands.computes && !operands.mentions.isEmpty() ? Optional.of(operands) : Optional.empty();
    }

    /** Where the input is read. For a local, that is its first read alone. */
    List<Expr> mentions() {
        return mentions;
    }

    /** Counters that were given a constant before the code begins. */
    Map<Local, Value> presets() {
        return presets;
    }

    /** Running totals that the code only adds to. They are among the presets, as zero. */
    List<Local> accumulators() {
        return accumulators;
    }

    /** Tables and floating-point locals that were set up earlier, each after those that it needs. */
    Map<Local, Expr> derived() {
        return derived;
    }

    private void visit(Node node) {
        if (!computes || node instanceof Stmt.Throw) {
            return;
        }
        if (node instanceof Expr.LocalAccess access) {
            local(access);
        } else if (node instanceof Expr.Assign assign) {
            computes = assign.target() instanceof Expr.LocalAccess
                    || (assign.target() instanceof Expr.FieldAccess field
                            && field.target() == null
                            && !field.field().has(Trait.VOLATILE));
            visit(assign.value());
            visit(assign.target());
        } else if (node instanceof Expr expression && isInput(expression)) {
            computes = expression.all(Expr.Assign.class).isEmpty()
                    && expression.all(Expr.class).stream()
                            .noneMatch(part -> Variable.namedBy(part)
                                    .filter(changed::contains)
                                    .isPresent());
            input(expression);
        } else if (node instanceof Stmt.Try
                || node instanceof Expr.Closure
                || node instanceof Expr.Opaque
                || SnippetCalls.usesIntrinsic(node)) {
            computes = false;
        } else {
            for (Node child : node.children()) {
                visit(child);
            }
        }
    }

    /** Whether the code leaves its real work to a helper that is a logarithm itself. Asking builds the helpers. */
    boolean delegates() {
        return code.stream()
                .flatMap(part -> part.all(Expr.Call.class).stream())
                .filter(call ->
                        SnippetCalls.isHelper(call) && call.type().isIntegral() && !SnippetCalls.isConverted(call))
                .flatMap(call -> call.method().routine().stream())
                .filter(helper -> !helper.equals(code.get(0).routine()))
                .anyMatch(helper -> helper.name().toLowerCase(Locale.ROOT).contains("log2")
                        || helper.nodes().stream().anyMatch(SnippetCalls::usesIntrinsic));
    }

    private boolean isInput(Expr expression) {
        if (expression instanceof Expr.FieldAccess access) {
            return !isConstant(access) && !(access.target() == null && changed.contains(access.field()));
        } else if (expression instanceof Expr.ArrayAccess element) {
            return !isTable(element.array());
        } else if (expression instanceof Expr.ArrayLength length) {
            return !isTable(length.array());
        } else if (expression instanceof Expr.Call call) {
            return !JdkMethods.isArithmetic(call)
                    && !SnippetCalls.measuresDigits(call)
                    && (!SnippetCalls.isHelper(call) || SnippetCalls.isConverted(call));
        }
        return expression instanceof Expr.Binary
                && SnippetCalls.isConverted(expression)
                && !expression.all(Expr.class).stream().allMatch(this::isInternal);
    }

    private boolean isInternal(Expr part) {
        return part instanceof Expr.LocalAccess access ? changed.contains(access.local()) : !isOutside(part);
    }

    private static boolean isOutside(Expr part) {
        return part instanceof Expr.FieldAccess access
                ? !isConstant(access)
                : part instanceof Expr.Call || part instanceof Expr.ArrayLength;
    }

    private static boolean isConstant(Expr.FieldAccess access) {
        return access.field().constant() != null
                || (access.field().isStaticFinal() && !access.type().isIntegral());
    }

    private static boolean isTable(Expr array) {
        return array instanceof Expr.LocalAccess access
                ? access.local().initializer() instanceof Expr.NewArray table
                        && table.lengths().isEmpty()
                : array instanceof Expr.FieldAccess field && isConstant(field);
    }

    private void local(Expr.LocalAccess access) {
        Local local = access.local();
        Node declaration = local.declaration();
        if (!met.add(local) || (declaration != null && code.stream().anyMatch(part -> part.contains(declaration)))) {
            return;
        }
        Expr initializer = local.initializer();
        OptionalLong constant =
                initializer == null || !keepsFirstValue(local) ? OptionalLong.empty() : flow.constant(initializer);
        if (constant.isPresent()) {
            presets.put(local, Value.constant(local.type().width(), constant.getAsLong()));
        } else if (initializer != null && !local.type().isIntegral() && local.isNeverAssigned()) {
            derive(local, initializer);
        } else if (Assignments.isRead(access) && Accumulators.isOnlyAddedTo(local, code)) {
            presets.put(local, Value.constant(local.type().width(), 0));
            accumulators.add(local);
        } else if (Assignments.isRead(access)) {
            input(access);
        }
    }

    /** Its initialiser is run again in the code's place, so nothing that it reads may have changed since. */
    private void derive(Local local, Expr initializer) {
        computes = ++derivations <= LONGEST_DERIVATION
                && (!local.type().is(Type.Kind.ARRAY)
                        || local.accesses().stream().allMatch(array -> ArrayUse.of(array) == ArrayUse.READ))
                && initializer.all(Expr.LocalAccess.class).stream()
                        .allMatch(read -> read.local().isNeverAssigned());
        visit(initializer);
        derived.put(local, initializer);
    }

    private boolean keepsFirstValue(Local local) {
        if (local.isNeverAssigned()) {
            return true;
        }
        Node first = code.get(0);
        return !local.assignments().get(0).isBefore(first) && !Liveness.isRepeatedAround(first, local);
    }

    private void input(Expr mention) {
        computes &= mention.type().isIntegral()
                && (mentions.isEmpty() || mentions.get(0).text().equals(mention.text()));
        mentions.add(mention);
    }
}
