package dev.bitlint.rules;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.arrayAccess;
import static dev.bitlint.api.Subscription.bitOperator;
import static dev.bitlint.api.Subscription.call;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Sample;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.api.edit.MaskEdits;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.masks.Packing;
import dev.bitlint.flow.masks.Place;
import dev.bitlint.flow.masks.Storage;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import java.util.List;
import java.util.Optional;

/** A position that is split into an element and a bit by two different word sizes. */
final class WordIndexMismatch implements Rule {
    @Override
    public String id() {
        return "word-index-mismatch";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(
                arrayAccess().ofIntegralType().inRoutineWith(bitOperator()),
                call("get").ofIntegralType().withArguments(1, 1).inRoutineWith(bitOperator()));
    }

    @Override
    public void check(Node node, Check check) {
        Expr index = node instanceof Expr.Call call ? call.argument(0) : ((Expr.ArrayAccess) node).index();
        Storage storage = Storage.at(index).orElse(null);
        if (storage == null) {
            return;
        }
        for (Packing packing : Packing.at(check.flow(), storage)) {
            if (packing.agrees() || packing.room() == 0 || packing.isSettled(check.flow())) {
                continue;
            }
            if (packing.word().perWord() == packing.room()) {
                blamePlace(packing, check);
            } else {
                blameWord(packing, check);
            }
        }
    }

    private static void blameWord(Packing packing, Check check) {
        Flow flow = check.flow();
        Expr shown = packing.word().shown();
        long room = packing.room();
        if (!(shown instanceof Expr.Binary quotient)) {
            report(packing, shown, Optional.empty(), check);
            return;
        }
        Draft draft = report(
                packing, shown, Witnesses.of(flow, shown, sample -> positionIn(sample, quotient.left()) / room), check);
        if (packing.place().count() == room) {
            long operand = quotient.is(Operator.DIVIDE) ? room : Long.numberOfTrailingZeros(room);
            repairLiteral(draft, quotient.right(), operand);
        }
    }

    private static void blamePlace(Packing packing, Check check) {
        Place place = packing.place();
        if (!place.shift().routine().equals(packing.element().routine())) {
            report(packing, packing.element(), Optional.empty(), check);
            return;
        }
        long room = packing.room();
        Expr reduced = place.reduced();
        Draft draft = report(
                packing,
                place.isExplicit() ? reduced : place.shift(),
                Witnesses.of(check.flow(), reduced, sample -> positionIn(sample, place.position()) % room),
                check);
        if (!place.isExplicit()) {
            if (place.shift().contains(reduced)) {
                draft.repair(rewrite -> rewrite.replace(
                        reduced,
                        MaskEdits.enclosed(Code.of(reduced)).with(Operator.AND, Code.atom(Long.toString(room - 1)))));
            }
        } else if (room * place.fieldBits() <= place.shift().type().width() && reduced instanceof Expr.Binary cut) {
            Expr operand = cut.left().contains(place.position()) ? cut.right() : cut.left();
            repairLiteral(draft, operand, cut.is(Operator.AND) ? room - 1 : room);
        }
    }

    private static long positionIn(Sample sample, Expr position) {
        sample.require(sample.of(position) >= 0);
        return sample.of(position);
    }

    /** A named constant is better put right where it is declared. */
    private static void repairLiteral(Draft draft, Expr operand, long number) {
        if (operand.written() instanceof Expr.Literal literal) {
            draft.repair(rewrite -> rewrite.replace(literal, MaskEdits.likeLiteral(literal, number)));
        }
    }

    private static Draft report(Packing packing, Expr culprit, Optional<Witness> witness, Check check) {
        Place place = packing.place();
        long perWord = packing.word().perWord();
        String unit = place.fieldBits() == 1 ? "bits" : "fields";
        String message = quote(packing.word().shown()) + " puts " + perWord + " " + unit + " in each element, but "
                + (perWord == place.count()
                        ? "there is room for " + packing.room()
                        : quote(place.shift()) + " picks one of " + place.count());
        // Spread too thinly, positions still get a place each, and all users of the array may agree on that.
        boolean collides = perWord > place.count() || place.count() > packing.room();
        return check.fault(culprit, message, collides, witness)
                .because(quote(packing.element()) + " has " + packing.elementBits() + " bits")
                .explains(place.shift());
    }
}
