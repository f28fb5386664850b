package dev.bitlint.api.function;

import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.comparison;
import static dev.bitlint.api.Subscription.constant;
import static dev.bitlint.api.Subscription.floatingOperator;
import static dev.bitlint.api.Subscription.node;
import static dev.bitlint.api.Subscription.operator;
import static dev.bitlint.api.Subscription.shift;

import dev.bitlint.analysis.function.Snippet;
import dev.bitlint.analysis.function.Snippets;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Quotes;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Fix;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reports a snippet that was found for a routine, which either holds it or is the helper that makes its step. */
public record SnippetReport(Snippet snippet, Routine routine, Check check) {
    /** The routines in which {@link Snippets} can find anything but a conversion. */
    public static List<Subscription> routinesWithSteps() {
        Subscription two = constant(value -> value == 2);
        Subscription scaling = operator(Operator.MULTIPLY, Operator.DIVIDE).inLoop();
        return List.of(
                Subscription.routine()
                        .containing(
                                shift(),
                                operator(Operator.AND)
                                        .exceptOnConstant(any -> true)
                                        .inLoop(),
                                scaling.inRoutineWith(two),
                                scaling.containing(anyCall().withArguments(0, 0).ofType(Type.Kind.INT)),
                                floatingOperator(Operator.MULTIPLY, Operator.DIVIDE)
                                        .containing(two)
                                        .inLoop(),
                                operator(Operator.DIVIDE)
                                        .inRoutineWith(two)
                                        .within(anyCall().ofIntegralType())),
                Subscription.routine()
                        .containing(comparison(), node(Stmt.Switch.class))
                        .containing(constant(value -> value == 127 || value == 128))
                        .containing(constant(value -> value == 63 || value == 64)));
    }

    public String input() {
        return Quotes.quote(snippet.input());
    }

    /** "This loop computes ...". */
    public Draft note(String computed) {
        return covering(node -> check.note(node, subject() + " computes " + computed));
    }

    public Draft warning(String computed) {
        return covering(node -> check.warning(node, subject() + " computes " + computed));
    }

    /** It computes a function, except on one input. {@code expected} is empty if that has no right answer. */
    public Draft fault(String function, long input, OptionalLong expected, boolean sure) {
        String message = subject() + " computes " + function
                + (snippet.at(input).hangs() ? ", but never ends for " : ", but not for ") + input;
        Optional<Witness> witness = Optional.of(Witnesses.ofSnippet(snippet, input, expected));
        return covering(node -> check.fault(node, message, sure, witness));
    }

    /** For a note: a failure on an input that nothing shows to arrive. */
    public String caveat(long input) {
        return (snippet.at(input).hangs() ? "it would never end if " : "it would be wrong if ") + input() + " were "
                + input;
    }

    private boolean isInCaller() {
        return !snippet.first().routine().equals(routine);
    }

    private Draft covering(Function<Node, Draft> report) {
        List<? extends Node> core = isInCaller() ? routine.body().statements() : snippet.core();
        Draft draft = report.apply(core.get(0)).through(core.get(core.size() - 1));
        core.forEach(draft::explains);
        return draft;
    }

    private String subject() {
        String kind = snippet.loops() ? "loop" : snippet.first() instanceof Expr ? "expression" : "code";
        return isInCaller()
                ? "by this step, the " + kind + " in line "
                        + snippet.core().get(0).line()
                : "this " + kind;
    }

    /** Proposes the formula in the snippet's place. Where it cannot stand there, it is given as advice. */
    public void replace(Draft draft, Fix.Kind kind, Formula formula) {
        Type wanted = snippet.resultType();
        Type given = formula.type();
        if (isInCaller()
                || !snippet.accumulators().isEmpty()
                || !wanted.isIntegral()
                || !(snippet.contains(snippet.input()) || snippet.input() instanceof Expr.LocalAccess)) {
            advise(draft, formula);
            return;
        }
        boolean isOperand = snippet.first() instanceof Expr
                && !(snippet.first().parent() instanceof Stmt.Return
                        || snippet.first().parent() instanceof Stmt.Declare);
        Code code = wanted.kind() != given.kind() && (isOperand || wanted.bits() <= given.bits())
                ? formula.code().castTo(wanted.keyword())
                : formula.code();
        draft.fix(kind, rewrite -> {
            if (snippet.first() instanceof Expr expression) {
                return rewrite.replace(expression, code);
            }
            Optional<Stmt.Declare> declared = declarationOfResult();
            declared.filter(declare -> !snippet.contains(declare)).ifPresent(rewrite::remove);
            String head = declared.map(this::headOf).or(this::store).orElse("return ");
            return rewrite.replace(
                    snippet.first().site().start(), snippet.last().site().end(), head + code.text() + ";");
        });
    }

    public void advise(Draft draft, Formula formula) {
        String verb = snippet.accumulators().isEmpty() ? "that is" : "it adds";
        draft.because("for a positive input " + verb + " `" + formula.code().text() + "`");
    }

    /** The result's declaration, if the snippet holds it, or if it only starts the count and can move down. */
    private Optional<Stmt.Declare> declarationOfResult() {
        if (!(snippet.result().orElse(null) instanceof Local local
                && local.declaration() instanceof Stmt.Declare declare)) {
            return Optional.empty();
        }
        boolean canMove =
                Objects.requireNonNull(declare.parent()).is(snippet.first().parent())
                        && declare.initializer() instanceof Expr.Literal
                        && declaredWith(declare).count() == 1
                        && !local.accesses().get(0).isBefore(snippet.first());
        return Optional.of(declare).filter(any -> canMove || snippet.contains(declare));
    }

    private Stream<Stmt.Declare> declaredWith(Stmt.Declare declare) {
        return routine.body().all(Stmt.Declare.class).stream()
                .filter(other -> other.site().start() == declare.site().start());
    }

    /** With the type, the modifiers and the annotations as they are written. */
    private String headOf(Stmt.Declare declare) {
        int firstName = declaredWith(declare).findFirst().orElseThrow().local().declaredAt();
        return routine.unit().text().substring(declare.site().start(), firstName)
                + declare.local().name() + " = ";
    }

    private Optional<String> store() {
        return snippet.all(Expr.Assign.class).stream()
                .map(Expr.Assign::target)
                .filter(target -> Variable.namedBy(target).equals(snippet.result()))
                .findFirst()
                .map(target -> target.text() + " = ");
    }
}
