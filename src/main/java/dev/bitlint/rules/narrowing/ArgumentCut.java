package dev.bitlint.rules.narrowing;

import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.ordering;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Stmt;
import java.util.Optional;

/** An argument that is cut to a byte or a short for a wider parameter. That is nearly always meant, so it takes evidence. */
record ArgumentCut(Cut cut, Check check) {
    private static final Pattern LIMIT = ordering(it(), constant("limit"));

    void inspect() {
        // A narrow number that serves other ends too was meant to be narrow.
        if (cut.whole().as(Expr.Binary.class).isPresent()
                || cut.result().uses(Reach.ROUTINE).stream()
                        .anyMatch(use -> use.operand().type().bits() <= cut.size())) {
            return;
        }
        for (Term argument : cut.result().copies(Reach.ROUTINE)) {
            if (argument.expression() instanceof Expr.Cast back
                    && back.widens()
                    && !back.explicit()
                    && back.parent() instanceof Expr.Call call
                    && !JdkMethods.isOfJdk(call)) {
                new Use(argument, call)
                        .position()
                        .ifPresent(position -> twinOf(call, position)
                                .or(() -> widerCheck(argument))
                                .filter(proof -> !cut.isOneOfSeveralSizes()
                                        && cut.mayLose(cut.whole())
                                        && UsedBits.any(argument, -1L << cut.size(), Reach.PROGRAM))
                                .ifPresent(this::report));
                return;
            }
        }
    }

    /** Another call in the file that passes the same method's result whole. */
    private Optional<Expr> twinOf(Expr.Call call, int position) {
        return cut.whole()
                .as(Expr.Call.class)
                .filter(source -> !JdkMethods.isOfJdk(source))
                .flatMap(source -> call.routine().unit().mentioning(call.name()).stream()
                        .flatMap(routine -> routine.body().all(Expr.Call.class).stream())
                        .filter(twin -> callSame(twin, call)
                                && twin.arguments().size() > position
                                && check.flow()
                                        .term(twin.argument(position))
                                        .as(Expr.Call.class)
                                        .filter(passed -> callSame(passed, source))
                                        .isPresent())
                        .<Expr>map(twin -> twin)
                        .findFirst());
    }

    private static boolean callSame(Expr.Call one, Expr.Call other) {
        return one.name().equals(other.name())
                && one.method().descriptor().equals(other.method().descriptor());
    }

    /** The callee's own test of the parameter against a limit that the cast could never reach. */
    private Optional<Expr> widerCheck(Term argument) {
        return LIMIT.among(argument.destinations(Reach.PROGRAM).copies().stream()
                        .flatMap(read -> read.uses(Reach.ROUTINE).stream())
                        .filter(use -> use.comparison().isPresent())
                        .toList())
                .filter(match -> match.number("limit") > 1L << cut.size())
                .map(match -> match.get(Patterns.WHOLE).expression())
                .filter(test -> test.enclosing(Stmt.If.class)
                        .filter(choice -> rejects(choice.then()))
                        .isPresent())
                .findFirst();
    }

    private static boolean rejects(Stmt branch) {
        return !branch.all(Stmt.Throw.class).isEmpty()
                || branch.all(Expr.Call.class).stream()
                        .flatMap(call -> call.method().routine().stream())
                        .flatMap(callee -> callee.body().statements().stream())
                        .anyMatch(Stmt.Throw.class::isInstance);
    }

    private void report(Expr proof) {
        cut.witness(check.flow(), 1)
                .ifPresent(witness -> cut.repair(check.warning(
                                cut.cast(),
                                quote(cut.cast().operand()) + " is cut to " + cut.size()
                                        + " bits for a parameter that takes more")
                        .because("larger numbers are expected", proof)
                        .witness(Optional.of(witness))));
    }
}
