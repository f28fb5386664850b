package dev.bitlint.analysis.function;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.eval.Run;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An expression, or statements in a row, that make one number out of one integer. It can be run on any inputs. */
public final class Snippet {
    private final Flow flow;
    private final Region region;
    private final @Nullable Variable result;
    private final Operands operands;
    private final Steps steps;
    private final List<Node> parts;
    private final Map<Value, Answer> answers = new HashMap<>();
    private @Nullable Domain domain;

    Snippet(Region region, @Nullable Variable result, Operands operands, Steps steps) {
        this.flow = region.flow();
        this.region = region;
        this.result = result;
        this.operands = operands;
        this.steps = steps;
        parts = new ArrayList<>(region.code());
        parts.addAll(operands.derived.values());
    }

    public Flow flow() {
        return flow;
    }

    public Node first() {
        return region.first();
    }

    public Node last() {
        return region.last();
    }

    public boolean contains(Node node) {
        return region.contains(node);
    }

    /** The code without the statements around it that only copy or set up values. */
    public List<? extends Node> core() {
        List<? extends Node> work = region.code().stream()
                .filter(part -> steps.areIn(part) || part.subtree().stream().anyMatch(Snippet::branches))
                .toList();
        return work.isEmpty() ? region.code() : work;
    }

    /** Its nodes of a kind, and those of the earlier initialisers that it needs. */
    public <T extends Node> List<T> all(Class<T> kind) {
        List<T> all = new ArrayList<>();
        for (Node part : parts) {
            all.addAll(part.all(kind));
        }
        return all;
    }

    public boolean has(Predicate<Node> kind) {
        return parts.stream().flatMap(part -> part.subtree().stream()).anyMatch(kind);
    }

    public static boolean branches(Node node) {
        return node.isLoop()
                || node instanceof Stmt.If
                || node instanceof Stmt.Switch
                || node instanceof Expr.Conditional;
    }

    public boolean loops() {
        return !all(Stmt.Loop.class).isEmpty() || !all(Stmt.ForEach.class).isEmpty();
    }

    /** Whether it goes by way of a floating-point number or a string. */
    public boolean converts() {
        return parts.stream().anyMatch(steps::converts);
    }

    /** How many shifts, halvings and rungs it is written with. */
    public int steps() {
        return parts.stream().mapToInt(steps::count).sum();
    }

    /** Whether it has what it takes to find the highest bit. Nearly all other code is turned away without a run. */
    public boolean maySearch() {
        return loops()
                || converts()
                || steps() + all(Expr.Call.class).size() >= 3
                || !all(Expr.ArrayAccess.class).isEmpty()
                || has(Calls::isRecursive);
    }

    /** Whether a helper does its real work. Asking builds the helpers. */
    public boolean delegates() {
        return all(Expr.Call.class).stream()
                .filter(call -> Calls.isHelper(call) && !Calls.isRecursive(call) && !input().contains(call))
                .anyMatch(call -> call.type().isIntegral()
                        ? call.method().routine().filter(this::doesRealWork).isPresent()
                        : roundsInteger(call));
    }

    private boolean doesRealWork(Routine helper) {
        Steps own = new Steps(flow, helper);
        return own.count(helper.body()) > 1
                || own.converts(helper.body())
                || helper.nodes().stream().anyMatch(node -> node.isLoop() || Calls.isIntrinsic(flow, node));
    }

    /** Whether a helper takes an integer and ends in a function of a real number, as {@code Math.ceil(...)} is. */
    private boolean roundsInteger(Expr.Call call) {
        Term last = flow.term(call);
        return call.arguments().stream().anyMatch(argument -> argument.type().isIntegral())
                && last.as(Expr.Call.class).filter(JdkMethods::isArithmetic).isPresent()
                && last.left().uncast().type().isFloating();
    }

    /** The variable that statements leave their number in. Without one they return it. */
    public Optional<Variable> result() {
        return Optional.ofNullable(result);
    }

    /** Where its number is consumed, within reach of its routine. Statements that return it have no uses. */
    public List<Use> uses() {
        Stream<? extends Expr> holders = first() instanceof Expr expression
                ? Stream.of(expression)
                : result instanceof Local local
                        ? local.accesses().stream().filter(read -> last().isBefore(read) && !contains(read))
                        : Stream.empty();
        return holders.flatMap(holder -> flow.term(holder).uses(Reach.ROUTINE).stream())
                .toList();
    }

    /** Whether its number is returned as it is, and goes nowhere else. */
    public boolean isReturned() {
        return !(result instanceof Field) && uses().stream().allMatch(use -> use.user() instanceof Stmt.Return);
    }

    public Type resultType() {
        if (first() instanceof Expr expression) {
            return expression.type();
        }
        return result == null ? first().routine().returnType() : result.type();
    }

    public Expr input() {
        return operands.mentions.get(0);
    }

    /** What the input may have been computed by, apart from the snippet's own stores to it. */
    public List<Term> sources() {
        return flow.term(input()).sources(Reach.ROUTINE).stream()
                .filter(source -> !contains(source.expression()) || input().contains(source.expression()))
                .toList();
    }

    /** Running totals that it adds its number to. All its answers are for totals that start at zero. */
    public List<Local> accumulators() {
        return operands.totals;
    }

    public int width() {
        return input().type().width();
    }

    /** Asking may build more code, so run the snippet first. */
    public Domain domain() {
        if (domain == null) {
            domain = new Domain(region, operands.mentions);
        }
        return domain;
    }

    public Answer at(long input) {
        return on(Value.constant(width(), input));
    }

    /** What it comes to on all of some inputs. */
    public Answer on(Value inputs) {
        return answers.computeIfAbsent(inputs, this::run);
    }

    private Answer run(Value inputs) {
        Map<Local, Value> locals = new HashMap<>(operands.presets);
        Map<Site, Datum> given = new HashMap<>();
        if (input() instanceof Expr.LocalAccess read) {
            locals.put(read.local(), inputs);
        } else {
            operands.mentions.forEach(mention -> given.put(mention.site(), Datum.of(inputs)));
        }
        operands.derived.forEach((local, initializer) -> {
            Datum datum = flow.run(initializer, locals, given).result().orElse(Datum.unknown());
            local.accesses().forEach(access -> given.put(access.site(), datum));
        });
        if (first() instanceof Expr expression) {
            Run run = flow.run(expression, locals, given);
            return Answer.of(run, run.result());
        }
        Run run = flow.run(region.code().stream().map(Stmt.class::cast).toList(), locals, given);
        return Answer.of(
                run,
                result == null
                        ? run.result().filter(returned -> run.locals().isEmpty())
                        : run.locals().filter(end -> run.result().isEmpty()).map(end -> Datum.of(end.apply(result))));
    }
}
