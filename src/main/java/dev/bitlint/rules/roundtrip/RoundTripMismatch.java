package dev.bitlint.rules.roundtrip;

import static dev.bitlint.api.Subscription.operator;
import static dev.bitlint.api.Subscription.routine;
import static dev.bitlint.api.Subscription.shift;

import dev.bitlint.analysis.codec.Codecs;
import dev.bitlint.api.Check;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import java.util.List;

/** A writer and its reader that do not undo each other. */
public final class RoundTripMismatch implements Rule {
    @Override
    public String id() {
        return "round-trip-mismatch";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(
                routine().containing(shift(), operator(Operator.AND, Operator.OR, Operator.XOR)),
                LostRange.subscription(),
                FieldWidths.subscription());
    }

    @Override
    public void check(Node body, Check check) {
        Codecs.of(check.flow())
                .readingsOf(List.of(body.routine()))
                .forEach(reading -> StrayReader.check(reading, check));
        LostRange.check(body.routine(), check);
        Inverses.check(body.routine(), check);
        ByteCodes.check(body.routine(), check);
        FieldWidths.check(body.routine(), check);
    }
}
