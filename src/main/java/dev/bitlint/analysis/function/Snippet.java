package dev.bitlint.analysis.function;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.eval.Run;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import dev.bitlint.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An expression, or statements in a row, that make one number out of one integer and do nothing else. */
public final class Snippet {
    private final Flow flow;
    private final List<? extends Node> code;
    private final @Nullable Variable result;
    private final SnippetInputs operands;
    private final Hints hints;
    private final Map<Long, Answer> answers = new HashMap<>();
    private @Nullable Value domain;

    Snippet(Flow flow, List<? extends Node> code, @Nullable Variable result, SnippetInputs operands, Hints hints) {
        this.flow = flow;
        this.code = code;
        this.result = result;
        this.operands = operands;
        this.hints = hints;
    }

    public List<? extends Node> code() {
        return code;
    }

    public Node first() {
        return code.get(0);
    }

    public Node last() {
        return code.get(code.size() - 1);
    }

    /** The code without the statements around it that only copy or set up values. */
    public List<? extends Node> core() {
        int from = 0;
        int to = code.size();
        while (from < to - 1 && !works(code.get(from))) {
            from++;
        }
        while (from < to - 1 && !works(code.get(to - 1))) {
            to--;
        }
        return code.subList(from, to);
    }

    private boolean works(Node part) {
        return hints.areIn(part) || branches(part) || hints.roundsIn(part);
    }

    static boolean branches(Node part) {
        return part.subtree().stream()
                .anyMatch(node -> node.isLoop()
                        || node instanceof Stmt.If
                        || node instanceof Stmt.Switch
                        || node instanceof Expr.Conditional);
    }

    public boolean has(Predicate<Node> kind) {
        return Stream.concat(code.stream(), operands.derived().values().stream())
                .flatMap(part -> part.subtree().stream())
                .anyMatch(kind);
    }

    public boolean checksItsInput() {
        return has(node -> node instanceof Stmt.Throw || node instanceof Stmt.Assert);
    }

    public boolean loops() {
        return has(Node::isLoop);
    }

    /** Whether it goes by way of a floating-point number or a string. */
    public boolean converts() {
        return code.stream().anyMatch(hints::converts)
                || operands.derived().values().stream().anyMatch(hints::converts);
    }

    /** The variable that statements leave their number in. Without one they return it. */
    public Optional<Variable> result() {
        return Optional.ofNullable(result);
    }

    /** Whether its number is its routine's result. */
    public boolean isReturned() {
        return first() instanceof Expr expression ? expression.parent() instanceof Stmt.Return : result == null;
    }

    public Type resultType() {
        if (first() instanceof Expr expression) {
            return expression.type();
        }
        return result == null ? first().routine().returnType() : result.type();
    }

    public Expr input() {
        return operands.mentions().get(0);
    }

    /** Running totals that it adds its number to. All its answers are for totals that start at zero. */
    public List<Local> accumulators() {
        return operands.accumulators();
    }

    boolean delegates() {
        return operands.delegates();
    }

    public int width() {
        return input().type().width();
    }

    /** Whether reading the input once more, or once less, changes nothing. */
    public boolean hasPlainInput() {
        return input().subtree().stream().noneMatch(node -> node instanceof Expr.Call call && !JdkMethods.isPure(call))
                && (input() instanceof Expr.LocalAccess || code.stream().anyMatch(part -> part.contains(input())));
    }

    /** Whether it is an expression that reads its input just once. */
    public boolean readsOnce() {
        return first() instanceof Expr && operands.mentions().size() == 1 && first().contains(input());
    }

    /** The inputs that the types and guards allow. Asking may build more code. */
    public Value domain() {
        if (domain == null) {
            domain = input() instanceof Expr.LocalAccess read && first() instanceof Stmt statement
                    ? flow.valueBefore(statement, read)
                    : mentionsOfInput().map(flow::value).reduce(Value::join).orElseThrow();
        }
        return domain;
    }

    private Stream<? extends Expr> mentionsOfInput() {
        return input() instanceof Expr.LocalAccess read && first().contains(read)
                ? first().all(Expr.LocalAccess.class).stream()
                        .filter(access -> access.local().equals(read.local()))
                : operands.mentions().stream();
    }

    public Answer at(long input) {
        return answers.computeIfAbsent(input, number -> on(Value.constant(width(), number)));
    }

    Answer on(Value inputs) {
        Outcome outcome = run(inputs);
        return Answer.of(outcome.run(), outcome.result(), isStoredOnly());
    }

    /** All that it gives for some inputs, if it surely gives a number for each. */
    Optional<Value> valuesOn(Value inputs) {
        Outcome outcome = run(inputs);
        boolean ends = Answer.of(outcome.run(), outcome.result().map(any -> Datum.of(true)), isStoredOnly())
                .is(1);
        return outcome.result().filter(any -> ends).map(datum -> datum.as(resultType()));
    }

    /** Whether the result's field is all that the code can change. */
    private boolean isStoredOnly() {
        return result instanceof Field && !has(node -> node instanceof Expr.Call call && SnippetCalls.isHelper(call));
    }

    private record Outcome(Run run, Optional<Datum> result) {}

    private Outcome run(Value inputs) {
        Map<Local, Value> locals = new HashMap<>(operands.presets());
        Map<Site, Datum> given = new HashMap<>();
        if (input() instanceof Expr.LocalAccess read) {
            locals.put(read.local(), inputs);
        } else {
            operands.mentions().forEach(mention -> given.put(mention.site(), Datum.of(inputs)));
        }
        operands.derived().forEach((local, initializer) -> {
            Datum datum = flow.run(initializer, locals, given).result().orElse(Datum.unknown());
            local.accesses().forEach(access -> given.put(access.site(), datum));
        });
        if (first() instanceof Expr expression) {
            Run run = flow.run(expression, locals, given);
            return new Outcome(run, run.result());
        }
        Run run = flow.run(code.stream().map(Stmt.class::cast).toList(), locals, given);
        if (result == null) {
            return new Outcome(run, run.result().filter(returned -> run.locals().isEmpty()));
        }
        return new Outcome(
                run, run.locals().filter(end -> run.result().isEmpty()).map(end -> Datum.of(end.apply(result))));
    }
}
