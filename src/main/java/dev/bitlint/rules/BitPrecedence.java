package dev.bitlint.rules;

import static dev.bitlint.rules.Draft.quote;

import dev.bitlint.finding.Outcome;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.Flow;
import dev.bitlint.flow.Trigger;
import dev.bitlint.flow.bits.Chain;
import dev.bitlint.flow.bits.MaskBrackets;
import dev.bitlint.flow.bits.Operands;
import dev.bitlint.flow.bits.ShiftBrackets;
import dev.bitlint.flow.bits.Uses;
import dev.bitlint.flow.eval.Folding;
import dev.bitlint.flow.tree.Expr;
import dev.bitlint.flow.tree.Node;
import dev.bitlint.flow.tree.Operator;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongUnaryOperator;

/** Bit operators without brackets, where values or use show that another reading than Java's was meant. */
final class BitPrecedence implements Rule {
    @Override
    public String id() {
        return "bit-precedence";
    }

    @Override
    public List<Trigger> triggers() {
        return List.of(
                Trigger.anyOf("<<", ">>", ">>>"),
                Trigger.anyOf("&").withAnyOf("+", "-", "*", "/", "%"),
                XorAsPower.trigger());
    }

    @Override
    public void check(Node node, Check check) {
        if (!(node instanceof Expr.Binary top && top.type().isIntegral())) {
            return;
        }
        if (top.is(Operator.XOR)) {
            XorAsPower.check(top, check);
        } else if (top.operator().isShift() && !top.left().site().isBracketed()) {
            checkPrefix(top, check);
        }
        Chain.topped(top)
                .ifPresent(chain -> chain.links().stream()
                        .flatMap(link -> misread(check.flow(), link).stream())
                        .findFirst()
                        .ifPresent(message -> report(top, chain.otherReading(), message, check)));
    }

    private static Optional<String> misread(Flow flow, Expr.Binary link) {
        Optional<Expr.Binary> left = Chain.inner(link.left()).filter(Operands::isSum);
        Optional<Expr.Binary> right = Chain.inner(link.right());
        if (link.operator().isShift()) {
            ShiftBrackets evidence = new ShiftBrackets(flow, link);
            return right.filter(Operands::isSum)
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
        if (witness.isPresent()) {
            check.warning(top, message).witness(witness).explains(top).repair(rewrite -> bracket(rewrite, meant));
        }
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

    /** {@code (byte) x >> 8} and {@code x & ~1 << n}: a prefix binds tighter than the shift. */
    private static void checkPrefix(Expr.Binary shift, Check check) {
        Flow flow = check.flow();
        if (shift.left().written() instanceof Expr.Cast cast
                && !cast.site().isBracketed()
                && cast.narrows()
                && shift.operator().isRightShift()
                && cast.type().bits() < Integer.SIZE) {
            long by = flow.constant(shift.right()).orElse(0);
            // A shift by the size of the type, and no more, may be meant to spread the sign.
            if (by >= cast.type().bits() && by < cast.operand().type().bits() && by % Byte.SIZE == 0) {
                reportPrefix(
                        shift,
                        cast.operand(),
                        "the cast comes before the shift, so " + quote(shift) + " has no bit of "
                                + quote(cast.operand()) + " but a sign",
                        value -> ((Outcome.Bits) Witnesses.outcome(value, cast.type())).value(),
                        check);
            }
        } else if (shift.left().written() instanceof Expr.Unary not
                && !not.site().isBracketed()
                && not.kind() == Expr.Unary.Kind.COMPLEMENT
                && shift.is(Operator.SHIFT_LEFT)
                && flow.constant(not.operand()).orElse(0) > 0
                && Uses.of(shift) instanceof Expr.Binary and
                && and.is(Operator.AND)
                && (Uses.targetOf(and)
                                .filter(word -> flow.same(word, and.other(shift).uncast()))
                                .isPresent()
                        || (Uses.of(and) instanceof Expr.Binary or && or.is(Operator.OR)))) {
            reportPrefix(
                    shift,
                    not.operand(),
                    "`~` comes before the shift, so " + quote(shift) + " clears all the bits below too",
                    value -> ~value,
                    check);
        }
    }

    private static void reportPrefix(
            Expr.Binary shift, Expr operand, String message, LongUnaryOperator prefix, Check check) {
        Witnesses.ofBits(
                        check.flow(),
                        shift,
                        sample -> prefix.applyAsLong(Folding.apply(
                                        shift.operator(),
                                        Value.constant(operand.type().width(), sample.of(operand)),
                                        Value.constant(Long.SIZE, sample.of(shift.right())))
                                .constant()))
                .ifPresent(witness -> check.warning(shift, message)
                        .witness(Optional.of(witness))
                        .explains(shift)
                        .repair(rewrite -> rewrite.bracket(
                                operand.site().outerStart(), shift.site().end())));
    }
}
