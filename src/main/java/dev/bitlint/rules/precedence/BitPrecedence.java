package dev.bitlint.rules.precedence;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.bitOperator;
import static dev.bitlint.api.Subscription.node;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.shifts.Shifts;
import dev.bitlint.api.Check;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Rewrite;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Bit operators without brackets, where values or use show that another reading than Java's was meant. */
public final class BitPrecedence implements Rule {
    @Override
    public String id() {
        return "bit-precedence";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(bitOperator());
    }

    @Override
    public void check(Node node, Check check) {

        if (!(node instanceof Expr.Binary top && top.type().isIntegral())) {
            return;
        }
        if (top.is(Operator.XOR)) {
            XorAsPower.check(top, check);
        } else if (top.operator().isShift()) {
            checkCast(top, check);
        }
        Chain.topped(top)
                .ifPresent(chain -> chain.links().stream()
                        .flatMap(link -> misread(check.flow(), link).stream())
                        .findFirst()
                        .ifPresent(message -> report(top, chain.otherReading(), message, check)));
    }

    /** {@code (byte) word >> 8}, where the cast was meant for the result. */
    private static void checkCast(Expr.Binary shift, Check check) {
        if (!(shift.left().written() instanceof Expr.Cast cast && cast.narrows())
                || cast.site().isBracketed()
                || shift.is(Operator.SHIFT_LEFT)) {
            return;
        }
        Expr word = cast.operand();
        long by = check.flow().term(shift.right()).constant().orElse(0);
        if (by < cast.type().bits() || by >= Math.min(word.type().bits(), Integer.SIZE) || by % Byte.SIZE != 0) {
            return;
        }
        Optional<Witness> witness = Witnesses.ofBits(
                check.flow(),
                shift,
                sample -> Witnesses.cut(Shifts.apply(shift.operator(), word.type(), sample.of(word), by), cast.type()));
        if (witness.isPresent()) {
            check.warning(
                            shift,
                            "the cast comes before the shift, so " + quote(shift) + " has nothing of " + quote(word)
                                    + " but a sign")
                    .witness(witness)
                    .explains(shift)
                    .repair(rewrite -> rewrite.bracket(
                            word.site().outerStart(), shift.site().end()));
        }
    }

    private static Optional<String> misread(Flow flow, Expr.Binary link) {
        Optional<Expr.Binary> left =
                Chain.inner(link.left()).filter(inner -> inner.operator().isAdditive());
        Optional<Expr.Binary> right = Chain.inner(link.right());
        if (link.operator().isShift()) {
            ShiftBrackets evidence = new ShiftBrackets(flow, link);
            return right.filter(inner -> inner.operator().isAdditive())
                    .filter(evidence::takesTerm)
                    .map(sum -> bindsTighter(sum, link) + "the distance is all of " + quote(sum))
                    .or(() -> left.filter(evidence::takesBase)
                            .map(sum -> bindsTighter(sum, link) + "all of " + quote(sum) + " is shifted"));
        } else if (link.is(Operator.AND)) {
            MaskBrackets evidence = new MaskBrackets(flow, link);
            return right.filter(mask -> evidence.isTakenByOperation())
                    .map(mask -> bindsTighter(mask, link) + "the mask is all of " + quote(mask))
                    .or(() -> left.filter(evidence::takesBase)
                            .map(sum -> bindsTighter(sum, link) + "all of " + quote(sum) + " is masked"));
        }
        return Optional.empty();
    }

    private static String bindsTighter(Expr.Binary inner, Expr.Binary outer) {
        return "`" + inner.operator().symbol() + "` binds tighter than `"
                + outer.operator().symbol() + "`, so ";
    }

    private static void report(Expr.Binary top, Chain.Part meant, String message, Check check) {
        Optional<Witness> witness = Witnesses.ofBits(
                check.flow(), top, sample -> meant.valueIn(sample).constant());
        // The input that carries the difference through later arithmetic may be too rare to find.
        if (witness.isPresent() || differsInUsedBits(check.flow(), top, meant)) {
            check.warning(top, message).witness(witness).explains(top).repair(rewrite -> bracket(rewrite, meant));
        }
    }

    private static boolean differsInUsedBits(Flow flow, Expr.Binary top, Chain.Part meant) {
        long used = UsedBits.of(flow.term(top), Reach.ROUTINE);
        return flow.sample(
                        top, sample -> ((sample.of(top) ^ meant.valueIn(sample).constant()) & used) != 0)
                .isPresent();
    }

    private static Rewrite bracket(Rewrite rewrite, Chain.Part whole) {
        for (Chain.Part part : whole.operands()) {
            if (part.operator() != null
                    && part.operator().precedence()
                            < Objects.requireNonNull(whole.operator()).precedence()) {
                rewrite.bracket(
                        part.first().site().outerStart(), part.last().site().outerEnd());
            }
            bracket(rewrite, part);
        }
        return rewrite;
    }
}
