package dev.bitlint.rules.precedence;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Reach;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.bits.Chain;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Uses;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The part of {@link BitPrecedence} that finds {@code ^} written for a power. */
final class XorAsPower {
    private static final Set<String> BASES =
            Set.of("2", "2L", "10", "10L", "16", "256", "1000", "1000L", "1024", "1024L");

    private XorAsPower() {}

    static void check(Expr.Binary xor, Check check) {
        Flow flow = check.flow();
        Expr base = lastOf(xor.left());
        Expr exponent = Chain.firstOf(xor.right());
        if (xor.isCompound()) {
            return;
        }
        if (isSumOfSquares(xor)) {
            check.warning(Uses.wholeOf(xor), "`^` is exclusive or, so " + quote(xor) + " squares nothing");
            return;
        }
        if (base.site().isBracketed()
                || !(base instanceof Expr.Literal)
                || !BASES.contains(base.text())
                || isAmongBitOperations(xor)) {
            return;
        }
        long radix = flow.constant(base).orElseThrow();
        boolean isAlone = base.is(xor.left().written());
        boolean isLiteral = exponent instanceof Expr.Literal && exponent.text().matches("[1-9]\\d?");
        if (!isLiteral && !(isAlone && (radix == 2 || radix == 10) && isQuantity(flow, xor, exponent))) {
            return;
        }
        boolean isPlain = isAlone && exponent.is(xor.right().written());
        Optional<Witness> witness = Optional.empty();
        if (isPlain) {
            witness = Witnesses.of(flow, xor, sample -> {
                long times = sample.of(exponent);
                sample.require(times >= 0
                        && StrictMath.pow((double) radix, (double) times)
                                < StrictMath.pow(2, xor.type().width() - 1));
                return BigInteger.valueOf(radix).pow((int) times).longValue();
            });
        }
        Draft draft = check.fault(
                        xor, "`^` is exclusive or, so " + quote(xor) + " is no power of " + radix, isLiteral, witness)
                .explains(xor);
        if (witness.isPresent() && radix == 2) {
            Code one = Code.atom(xor.type().is(Type.Kind.LONG) ? "1L" : "1");
            draft.repair(rewrite -> rewrite.replace(xor, one.with(Operator.SHIFT_LEFT, Code.of(exponent))));
        } else if (witness.isPresent() && isLiteral) {
            String power = witness.get().expected().text() + (xor.type().is(Type.Kind.LONG) ? "L" : "");
            draft.repair(rewrite -> rewrite.replace(xor, Code.atom(power)));
        }
    }

    /** The operand that an unbracketed sum or product ends with. */
    private static Expr lastOf(Expr expression) {
        return Chain.inner(expression)
                .filter(link -> link.operator().precedence() >= Operator.ADD.precedence())
                .map(link -> lastOf(link.right()))
                .orElse(expression.written());
    }

    private static boolean isAmongBitOperations(Expr.Binary xor) {
        return Uses.of(xor) instanceof Expr.Binary above && above.is(Operator.XOR);
    }

    /** Whether the result is counted with, rather than picking a neighbour or being mixed into a hash. */
    private static boolean isQuantity(Flow flow, Expr.Binary xor, Expr exponent) {
        return !xor.routine().name().toLowerCase(Locale.ROOT).contains("hash")
                && !(exponent instanceof Expr.Literal)
                && flow.copies(xor, Reach.ROUTINE).stream()
                        .noneMatch(copy -> copy.parent() instanceof Expr.ArrayAccess
                                || (copy instanceof Expr.Cast cast && cast.narrows())
                                || (copy.parent() instanceof Expr.Binary use
                                        && (use.operator().isBitwise()
                                                || use.operator().isShift())))
                && Uses.targetOf(xor)
                        .filter(target -> flow.same(target, exponent))
                        .isEmpty();
    }

    /** {@code a ^ 2 + b ^ 2}, which Java reads as {@code a ^ (2 + b) ^ 2}, or {@code (a ^ 2) + (b ^ 2)}. */
    private static boolean isSumOfSquares(Expr.Binary xor) {
        if (!isTwo(xor.right())) {
            return false;
        }
        if (xor.left().written() instanceof Expr.Binary first
                && first.is(Operator.XOR)
                && !first.site().isBracketed()) {
            return Chain.inner(first.right())
                    .filter(sum -> sum.is(Operator.ADD) && isTwo(sum.left()))
                    .isPresent();
        }
        return Uses.of(xor) instanceof Expr.Binary sum
                && sum.is(Operator.ADD)
                && sum.right().written().is(xor)
                && sum.left().written() instanceof Expr.Binary other
                && other.is(Operator.XOR)
                && isTwo(other.right());
    }

    private static boolean isTwo(Expr expression) {
        return !expression.written().site().isBracketed() && expression.text().equals("2");
    }
}
