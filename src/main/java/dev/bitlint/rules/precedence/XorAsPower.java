package dev.bitlint.rules.precedence;

import static dev.bitlint.analysis.pattern.Patterns.xor;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Role;
import java.math.BigInteger;
import java.util.Optional;
import java.util.Set;

/** The part of {@link BitPrecedence} that finds {@code ^} written for a power. */
final class XorAsPower {
    private static final Set<Long> BASES = Set.of(2L, 10L, 16L, 256L, 1000L, 1024L);
    private static final int GREATEST_EXPONENT = 99;

    private XorAsPower() {}

    static void check(Expr.Binary written, Check check) {
        if (written.isCompound()) {
            return;
        }
        Term xor = check.flow().term(written);
        Term base = xor.part(Chain.lastOf(written.left()));
        Term exponent = xor.part(Chain.firstOf(written.right()));
        // A named constant beside `^` is a flag.
        long radix = Chain.isLiteral(base) ? base.constant().orElse(0) : 0;
        if (!BASES.contains(radix) || xor.uses(Reach.ROUTINE).stream().anyMatch(use -> use.is(Operator.XOR))) {
            return;
        }
        boolean isAlone = base.expression().is(written.left().written());
        if (Chain.isLiteral(exponent)) {
            long times = exponent.constant().orElse(0);
            if (times > 0 && times <= GREATEST_EXPONENT) {
                report(written, radix, exponent, isAlone, check);
            }
        } else if (isAlone && radix <= 10 && isQuantity(xor, exponent)) {
            report(written, radix, exponent, true, check);
        }
    }

    private static void report(Expr.Binary xor, long radix, Term exponent, boolean isAlone, Check check) {
        boolean isLiteral = Chain.isLiteral(exponent);
        // Two small numbers may be a sum of flags, or a test of the operator.
        boolean isSure = isLiteral && (radix == 10 || exponent.constant().orElse(0) >= Byte.SIZE);
        Optional<Witness> witness = Optional.empty();
        if (isAlone && exponent.expression().is(xor.right().written())) {
            witness = Witnesses.of(check.flow(), xor, sample -> {
                long times = sample.of(exponent);
                sample.require(times >= 0 && times < Long.SIZE);
                BigInteger power = BigInteger.valueOf(radix).pow((int) times);
                sample.require(power.bitLength() < xor.type().width());
                return power.longValue();
            });
        }
        Draft draft = check.fault(
                        xor, "`^` is exclusive or, so " + quote(xor) + " is no power of " + radix, isSure, witness)
                .explains(xor);
        String suffix = xor.type().is(Type.Kind.LONG) ? "L" : "";
        if (witness.isPresent() && radix == 2) {
            Code power = Code.atom("1" + suffix).with(Operator.SHIFT_LEFT, Code.of(exponent.expression()));
            draft.repair(rewrite -> rewrite.replace(xor, power));
        } else if (witness.isPresent() && exponent.expression() instanceof Expr.Literal) {
            Code power = Code.atom(witness.get().expected().text() + suffix);
            draft.repair(rewrite -> rewrite.replace(xor, power));
        }
    }

    /** Whether the result is counted with, rather than picking a neighbour or being mixed into a hash. */
    private static boolean isQuantity(Term xor, Term exponent) {
        return !Role.HASH.isMentionedBy(xor.expression().routine().name())
                && !(xor.right().unwidened().expression() instanceof Expr.Binary)
                && !Mentions.updates(xor, exponent)
                && xor.uses(Reach.ROUTINE).stream()
                        .noneMatch(use -> use.user() instanceof Expr.ArrayAccess
                                || use.operand().type().bits() < xor.type().bits()
                                || (use.user() instanceof Expr.Binary operation
                                        && (operation.operator().isBitwise()
                                                || operation.operator().isShift())));
    }
}
