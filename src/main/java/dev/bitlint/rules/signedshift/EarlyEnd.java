package dev.bitlint.rules.signedshift;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Relation;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.sign.Negativity;
import dev.bitlint.analysis.sign.SignChecks;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import java.util.Optional;
import java.util.OptionalLong;

/** A loop that shifts a full word out group by group while it is above a group's limit, which a negative one never is. */
record EarlyEnd(Relation test, Expr.Binary condition, long group, Negativity reason) {
    static Optional<EarlyEnd> of(Term shift) {
        long distance = shift.right().constant().orElse(0);
        Term word = shift.left();
        if (distance < Byte.SIZE - 1
                || distance > Byte.SIZE
                || !shift.copies(Reach.ROUTINE).contains(word)) {
            return Optional.empty();
        }
        long group = 1L << distance;
        for (Guard guard : word.guards()) {
            Relation test = guard.relationOf(word).orElse(null);
            if (test != null
                    && guard.kind() == Guard.Kind.LOOP
                    && guard.holds()
                    && guard.test()
                            .expression()
                            .routine()
                            .equals(shift.expression().routine())
                    && test.least().equals(OptionalLong.of(group))
                    && !SignChecks.isAmong(test.left().usesInFile())) {
                return Negativity.of(test.left())
                        .filter(Negativity::isShown)
                        .map(reason ->
                                new EarlyEnd(test, (Expr.Binary) guard.test().expression(), group, reason));
            }
        }
        return Optional.empty();
    }

    void report(Check check) {
        Expr word = test.left().expression();
        Optional<Witness> witness =
                Witnesses.of(check.flow(), condition, sample -> (sample.of(word) & -group) != 0 ? 1 : 0);
        String claim = quote(word) + " " + reason.description();
        Draft draft = check.warning(
                        condition,
                        quote(word) + " is negative when its top bit is set, so the loop ends before it is shifted out")
                .witness(witness);
        reason.shownBy(word).ifPresentOrElse(code -> draft.because(claim, code), () -> draft.because(claim));
        draft.because("test its upper bits with `&`, and shift with `>>>`");
    }
}
