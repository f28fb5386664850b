package dev.bitlint.rules.signextension;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.arrayAccess;
import static dev.bitlint.api.Subscription.bitOperator;
import static dev.bitlint.api.Subscription.node;
import static dev.bitlint.api.Subscription.operator;
import static dev.bitlint.api.Subscription.widening;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.sign.Negativity;
import dev.bitlint.analysis.sign.SignChecks;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Copies of a sign bit that reach bits which are used. */
public final class SignExtension implements Rule {
    @Override
    public String id() {
        return "sign-extension";
    }

    @Override
    public List<Subscription> subscriptions() {
        Subscription narrow = widening().from(Type.Kind.BYTE, Type.Kind.SHORT);
        Subscription variable = narrow.exceptOnConstant(value -> true);
        Subscription input = anyCall().namedInContract(contract -> contract.has(Tag.DATA));
        Subscription checksum = anyCall()
                .withArguments(0, 0)
                .ofType(Type.Kind.LONG)
                .namedInContract(contract -> contract.has(Tag.HASH) && !contract.has(Tag.PURE));
        Subscription sum = operator(Operator.ADD);
        Subscription product = operator(Operator.MULTIPLY);
        Subscription constantMask =
                Subscription.wrappedLiteral().within(widening().from(Type.Kind.INT));
        Subscription unsigned = widening().exceptOnConstant(value -> true);
        return List.of(
                operator(Operator.AND, Operator.OR),
                narrow.inRoutineWith(bitOperator()),
                variable.inRoutineWith(
                        arrayAccess(),
                        sum.inRoutineWith(product),
                        Correction.subscription(),
                        input.inFileMentioning("ByteBuffer"),
                        input.named(name -> name.endsWith("Byte") || name.contains("Short")),
                        anyCall().namedInContract(contract -> contract.has(Tag.UNSIGNED)),
                        node(Stmt.Return.class).inRoutineNamed("read"::equals),
                        operator(Operator.ADD, Operator.EQUAL, Operator.NOT_EQUAL)
                                .inRoutineWith(anyCall()
                                        .ofFinalMethod()
                                        .ofIntegralType()
                                        .calling(bitOperator(), product))),
                variable.inFileMentioning("Integer").inRoutineWith(MapKeys.lookups()),
                widening()
                        .from(Type.Kind.INT)
                        .inRoutineWith(
                                bitOperator(),
                                product.ofType(Type.Kind.LONG).inRoutineWith(sum.ofType(Type.Kind.LONG)),
                                checksum.inRoutineWith(operator(Operator::isEquality)),
                                anyCall()
                                        .namedInContract(
                                                contract -> contract.bitmap(0).isPresent())),
                constantMask,
                unsigned.inFileMentioning("Unsigned"),
                unsigned.inRoutineWith(anyCall().namedInContract(contract -> contract.has(Tag.SIGNLESS))));
    }

    @Override
    public void check(Node node, Check check) {
        Term term = check.flow().term((Expr) node);
        if (node instanceof Expr.Binary) {
            IntMask.of(term).filter(mask -> !mask.isReportedAtConstant()).ifPresent(mask -> mask.report(check));
            return;
        } else if (node instanceof Expr.Literal literal) {
            IntMask.checkConstant(literal, check);
            return;
        } else if (isMaskedAtOnce((Expr) node, term)) {
            return;
        }
        Correction.of(term).ifPresent(correction -> correction.report(check));
        smearOf(check.flow(), term).ifPresent(smear -> {
            List<Smear> slip = sameSlip(check.flow(), smear);
            if (slip.get(0).equals(smear)) {
                report(slip, check);
            }
        });
    }

    /** Most bytes are, and that takes no analysis to see. */
    private static boolean isMaskedAtOnce(Expr widened, Term term) {
        return widened.parent() instanceof Expr.Binary masked
                && masked.is(Operator.AND)
                && masked.other(widened).written() instanceof Expr.Literal literal
                && term.part(literal).constant().orElse(-1) >>> Byte.SIZE == 0;
    }

    private static Optional<Smear> smearOf(Flow flow, Term widened) {
        if (!(widened.expression() instanceof Expr.Cast cast)
                || !cast.addsBits()
                || !copiesSign(widened.part(cast.operand()))) {
            return Optional.empty();
        }
        Term signed = widened.part(cast.operand());
        List<Use> uses = widened.uses(Reach.ROUTINE);
        return JoinedWord.smearOf(widened, signed, uses)
                .or(() -> LoneValue.smearOf(flow, widened, signed, uses))
                .filter(smear -> (smear.harm() == Smear.Harm.OUTLIVES_TOP_BIT || !SignChecks.isAmong(uses))
                        && IntMask.of(signed).isEmpty()
                        && Negativity.isExpected(signed)
                        && !SignChecks.coverArrayOf(signed));
    }

    /** Of two widenings in a row, the first one does. */
    private static boolean copiesSign(Term narrow) {
        Type first = narrow.unwidened().type();
        return !first.is(Type.Kind.CHAR)
                && first.bits() >= narrow.type().bits()
                && narrow.constant().orElse(-1) < 0;
    }

    /** The unmasked fields of one word are one slip, with one finding and one repair. */
    private static List<Smear> sameSlip(Flow flow, Smear smear) {
        Stream<Smear> others = smear.whole().parts().stream()
                .flatMap(part -> part.trail(Reach.ROUTINE).stream())
                .filter(part -> !part.equals(smear.widened())
                        && flow.term(part.expression()).equals(part))
                .distinct()
                .flatMap(part -> smearOf(flow, part).stream())
                .filter(other -> other.whole().equals(smear.whole()));
        return Stream.concat(Stream.of(smear), others)
                .sorted(Comparator.<Smear>comparingInt(
                                each -> each.place().site().start())
                        .thenComparingInt(each -> each.cast().site().start()))
                .toList();
    }

    private static void report(List<Smear> slip, Check check) {
        Smear smear = slip.get(0);
        Expr.Cast widened = smear.cast();
        Expr signed = widened.operand();
        Optional<Witness> witness = Witnesses.ofBits(check.flow(), widened, sample -> {
            // A constant arm is negative on purpose.
            sample.require(!(signed instanceof Expr.Conditional choice)
                    || smear.widened()
                            .part(sample.of(choice.condition()) != 0 ? choice.whenTrue() : choice.whenFalse())
                            .constant()
                            .isEmpty());
            return sample.of(signed) & Value.allBits(signed.type().bits());
        });
        boolean isSure = slip.stream().anyMatch(Smear::looksForgotten);
        String message = quote(signed) + " is a signed " + signed.type().keyword() + ", so " + smear.harm().words;
        Expr damage = smear.damage().expression();
        Draft draft = check.fault(widened, message, isSure, witness)
                .explains(
                        smear.harm() == Smear.Harm.SHIFTED_DOWN
                                        && widened.routine().equals(damage.routine())
                                ? damage
                                : widened)
                .repair(rewrite -> {
                    slip.forEach(each -> each.repair(rewrite));
                    return rewrite;
                });
        Expr last = slip.get(slip.size() - 1).cast();
        if (last.routine().equals(widened.routine()) && last.line() > widened.line()) {
            draft.through(last);
        }
        if (damage.line() != widened.line()) {
            draft.because("that matters", damage);
        }
    }
}
