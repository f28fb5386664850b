package dev.bitlint.analysis.function;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.ArrayUse;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Definition;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.ThrownResults;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** What a region takes from outside itself, if it does nothing but compute a number from one integer. */
final class Operands {
    private static final int MOST_DERIVED = 8;

    /** Where the input is read. */
    final List<Expr> mentions = new ArrayList<>();

    /** Locals that hold a constant as the region begins. A running total counts as zero. */
    final Map<Local, Value> presets = new HashMap<>();

    final List<Local> totals = new ArrayList<>();

    /** Tables, strings and floating-point locals that were set up earlier, each after those that it needs. */
    final Map<Local, Expr> derived = new LinkedHashMap<>();

    private final Flow flow;
    private final Region region;
    private final Set<Variable> changed = new HashSet<>();
    private int derivations;

    private Operands(Region region) {
        this.flow = region.flow();
        this.region = region;
        region.code().forEach(part -> changed.addAll(Assignments.changedBy(part)));
    }

    static Optional<Operands> of(Region region) {
        Operands operands = new Operands(region);
        return Optional.of(operands)
                .filter(any -> region.code().stream().allMatch(operands::take) && !operands.mentions.isEmpty());
    }

    /** Whether some code does something that no snippet does. This needs no graph, so it is asked first. */
    static boolean holdsOtherWork(Node code) {
        List<Node> nodes = code.routine().nodes();
        for (int at = code.site().index(); at < code.endIndex(); at++) {
            if (doesOtherWork(nodes.get(at))) {
                return true;
            }
        }
        return false;
    }

    private static boolean doesOtherWork(Node node) {
        if (node instanceof Expr.Assign store) {
            return !(store.target() instanceof Expr.LocalAccess
                    || (store.target() instanceof Expr.FieldAccess field
                            && field.target() == null
                            && !field.field().has(Trait.VOLATILE)));
        }
        return node instanceof Stmt.Try
                || node instanceof Expr.Closure
                || (node instanceof Stmt.Block block && block.isSynchronized())
                || (node instanceof Stmt.Evaluate call
                        && call.expression() instanceof Expr.Call
                        && !Calls.isAside(node));
    }

    /** Notes a node's operands. False if they make the region no snippet. */
    private boolean take(Node node) {
        if (node instanceof Stmt.Throw || Calls.isAside(node)) {
            return ThrownResults.of(node).map(this::take).orElse(true);
        } else if (doesOtherWork(node) || node instanceof Expr.Opaque || Calls.isIntrinsic(flow, node)) {
            return false;
        } else if (node instanceof Expr.LocalAccess access) {
            return !Assignments.isRead(access) || takeLocal(access);
        } else if (node instanceof Expr expression && isInput(expression)) {
            return !readsChanged(expression) && takeInput(expression);
        }
        return node.children().stream().allMatch(this::take);
    }

    private boolean readsChanged(Expr expression) {
        return expression.all(Expr.class).stream()
                .anyMatch(
                        part -> Variable.namedBy(part).filter(changed::contains).isPresent());
    }

    private boolean isInput(Expr expression) {
        if (expression instanceof Expr.FieldAccess access) {
            return !isConstant(access) && !(access.target() == null && changed.contains(access.field()));
        } else if (expression instanceof Expr.ArrayAccess || expression instanceof Expr.ArrayLength) {
            return !isTable((Expr) expression.children().get(0));
        } else if (expression instanceof Expr.Call call && !Calls.isHelper(call) && !JdkMethods.isArithmetic(call)) {
            return !measuresDigits(call);
        }
        boolean isGetter = expression instanceof Expr.Call call
                && call.arguments().isEmpty()
                && call.type().isIntegral();
        if (isGetter) {
            Term result = flow.term(expression);
            return result.constant().isEmpty()
                    && result.variable().filter(changed::contains).isEmpty();
        }
        return isConvertedWhole(expression);
    }

    /** In {@code Math.log(rows * columns)} the input is the product. */
    private boolean isConvertedWhole(Expr expression) {
        return (expression instanceof Expr.Binary || expression instanceof Expr.Call)
                && expression.type().isIntegral()
                && expression.withCasts().parent() instanceof Expr.Call call
                && Calls.converts(call)
                && !readsChanged(expression)
                && flow.term(expression).constant().isEmpty();
    }

    private boolean measuresDigits(Expr.Call call) {
        return call.type().isIntegral()
                && call.target() != null
                && call.target().type().is("java.lang.String")
                && flow.term(call.target())
                        .as(Expr.Call.class)
                        .filter(JdkMethods::isArithmetic)
                        .isPresent();
    }

    private static boolean isConstant(Expr.FieldAccess access) {
        return access.field().constant() != null
                || (access.field().isStaticFinal() && !access.type().isIntegral());
    }

    private boolean isTable(Expr array) {
        Expr made = array instanceof Expr.FieldAccess
                ? array
                : flow.term(array).definition().expression();
        return made instanceof Expr.FieldAccess field
                ? isConstant(field)
                : made instanceof Expr.NewArray table && table.lengths().isEmpty();
    }

    private boolean takeLocal(Expr.LocalAccess read) {
        Local local = read.local();
        Optional<Definition> entry =
                presets.containsKey(local) || derived.containsKey(local) ? Optional.empty() : region.entryOf(read);
        if (entry.isEmpty()) {
            return true;
        }
        Optional<Expr> stored = entry.get().value();
        if (!local.type().isIntegral()) {
            return stored.isPresent() && derive(local, stored.get());
        }
        OptionalLong constant = stored.map(value -> flow.term(value).constant()).orElse(OptionalLong.empty());
        if (constant.isEmpty() && !isRunningTotal(local)) {
            return takeInput(read);
        } else if (constant.isEmpty()) {
            totals.add(local);
        }
        presets.put(local, Value.constant(local.type().width(), constant.orElse(0)));
        return true;
    }

    /** Its initialiser is run again in the region's place, so nothing that it reads may have changed since. */
    private boolean derive(Local local, Expr initializer) {
        boolean isFixed = ++derivations <= MOST_DERIVED
                && local.isNeverAssigned()
                && (!local.type().is(Type.Kind.ARRAY)
                        || local.accesses().stream().allMatch(array -> ArrayUse.of(array) == ArrayUse.READ))
                && initializer.all(Expr.LocalAccess.class).stream()
                        .allMatch(read -> read.local().isNeverAssigned())
                && take(initializer);
        derived.put(local, initializer);
        return isFixed;
    }

    /** Whether the region counts the local up, in place or on its way into a recursion, and else only returns it. */
    private boolean isRunningTotal(Local local) {
        if (!changed.contains(local) && !region.first().routine().isParameter(local)) {
            return false;
        }
        List<Use> uses = local.accesses().stream()
                .filter(read -> region.contains(read) && Assignments.isRead(read))
                .flatMap(read -> flow.term(read).uses(Reach.ROUTINE).stream())
                .filter(use -> region.contains(use.user()) && !(use.user() instanceof Stmt.Return))
                .toList();
        return !uses.isEmpty() && uses.stream().allMatch(use -> countsUp(use, local));
    }

    private static boolean countsUp(Use use, Local total) {
        Node next = use.user().parent();
        return use.is(Operator.ADD)
                && !use.other().orElseThrow().involves(use.operand())
                && (next instanceof Expr.Assign store
                        ? store.parent() instanceof Stmt.Evaluate
                                && Variable.namedBy(store.target()).equals(Optional.of(total))
                        : next != null && Calls.isRecursive(next));
    }

    private boolean takeInput(Expr mention) {
        Expr first = mentions.isEmpty() ? mention : mentions.get(0);
        mentions.add(mention);
        return mention.type().isIntegral()
                && ((first instanceof Expr.LocalAccess || mention instanceof Expr.LocalAccess)
                        ? Variable.namedBy(first).equals(Variable.namedBy(mention))
                        : flow.term(first).isSame(flow.term(mention)));
    }
}
