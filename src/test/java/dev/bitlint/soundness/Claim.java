package dev.bitlint.soundness;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.Evaluator;
import dev.bitlint.ir.Expr;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What each evaluator says of one integer or boolean expression. An empty answer says that no run reaches it. */
record Claim(List<Optional<Value>> answers) {
    static Claim about(Expr expression, List<Evaluator> evaluators) {
        List<Optional<Datum>> data = new ArrayList<>();
        evaluators.forEach(evaluator -> data.add(evaluator.datum(expression)));
        data.add(evaluators.get(0).localDatum(expression));
        return new Claim(data.stream()
                .map(answer -> answer.map(datum -> datum.as(expression.type())))
                .toList());
    }

    boolean allows(long seen) {
        for (Optional<Value> answer : answers) {
            if (answer.isEmpty() || !answer.get().contains(seen)) {
                return false;
            }
        }
        return true;
    }

    boolean rulesOutAnything() {
        return answers.stream().flatMap(Optional::stream).anyMatch(value -> !value.isUnknown());
    }
}
