package dev.bitlint.rules;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.arrayAccess;
import static dev.bitlint.api.Subscription.bitOperator;
import static dev.bitlint.api.Subscription.call;
import static dev.bitlint.api.Subscription.node;
import static dev.bitlint.api.Subscription.operator;
import static dev.bitlint.api.Subscription.widening;

import dev.bitlint.analysis.Flow;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.WideningEdits;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.signs.IntMask;
import dev.bitlint.flow.signs.Smear;
import dev.bitlint.flow.signs.Widening;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** Copies of a sign bit that reach bits which are used. */
final class SignExtension implements Rule {
    @Override
    public String id() {
        return "sign-extension";
    }

    @Override
    public List<Subscription> subscriptions() {
        Subscription narrow = widening()
                .from(Type.Kind.BYTE, Type.Kind.SHORT)
                .inRoutineWith(
                        bitOperator(),
                        operator(Operator.ADD, Operator.MULTIPLY),
                        operator(Operator::isEquality),
                        arrayAccess(),
                        call("toHexString", "toBinaryString", "toOctalString"),
                        node(Stmt.Return.class).inRoutineNamed("read"::equals));
        Subscription joined = widening()
                .from(Type.Kind.INT)
                .inRoutineWith(bitOperator(), operator(Operator.MULTIPLY), call("getValue"));
        return List.of(operator(Operator.AND, Operator.OR), node(Stmt.class).containing(narrow, joined));
    }

    @Override
    public void check(Node node, Check check) {
        if (node instanceof Expr.Binary operation) {
            IntMask.of(check.flow(), operation).ifPresent(mask -> report(mask, check));
        } else if (node instanceof Stmt statement && !node.all(Expr.Cast.class).isEmpty()) {
            // Several unmasked bytes on one line of a statement are one slip.
            for (List<Smear> alike : Smear.byLineIn(check.flow(), statement)) {
                report(alike, check);
            }
        }
    }

    private static void report(List<Smear> alike, Check check) {
        Smear smear = alike.get(0);
        Flow flow = check.flow();
        Expr.Cast widened = smear.widened();
        Expr signed = widened.operand();
        int size = signed.type().bits();
        String harm = switch (smear.kind()) {
            case OVER_FIELD -> "its sign bits cover the fields above it";
            case MAKES_NEGATIVE -> "its sign makes the whole word negative";
            case SHIFTED_DOWN -> "`>>>` shifts its sign bits into the result";
            case TAKEN_AS_UNSIGNED -> "it is negative where an unsigned value was meant";
            case NEVER_EQUAL -> "it never equals an unsigned value that has the top bit set";
        };
        Optional<Witness> witness = Witnesses.ofBits(flow, widened, sample -> {
            // A constant branch is negative on purpose.
            sample.require(!(signed instanceof Expr.Conditional choice)
                    || flow.constant(sample.of(choice.condition()) != 0 ? choice.whenTrue() : choice.whenFalse())
                            .isEmpty());
            return sample.of(signed) & Value.allBits(size);
        });
        boolean sure = flow.value(signed).max() < 0 || smear.looksForgotten();
        Draft draft = check.fault(
                        widened,
                        quote(signed) + " is a signed " + signed.type().keyword() + ", so " + harm,
                        sure,
                        witness)
                .explains(
                        smear.damage() instanceof Expr.Binary shift
                                        && shift.operator().isShift()
                                ? shift
                                : widened)
                .repair(rewrite -> {
                    alike.forEach(other -> WideningEdits.zeroExtend(rewrite, other.widened()));
                    return rewrite;
                });
        if (smear.damage().line() != widened.line()) {
            draft.because("that matters", smear.damage());
        }
    }

    private static void report(IntMask mask, Check check) {
        Flow flow = check.flow();
        Expr.Binary operation = mask.operation();
        boolean isAnd = operation.is(Operator.AND);
        Optional<Witness> witness = Witnesses.shownAs(flow, Type.LONG, operation, sample -> {
            long operand = sample.of(operation.other(mask.mask()));
            long meant = sample.of(mask.mask()) ^ Widening.HIGH_HALF;
            return isAnd ? operand & meant : operand | meant;
        });
        boolean clears = mask.mask().written() instanceof Expr.Unary;
        String message = quote(mask.mask())
                + (clears
                        ? " is the complement of an int, so as a long it clears"
                        : " is a negative int, so as a long it " + (isAnd ? "keeps" : "sets"))
                + " the upper 32 bits too";
        Draft draft = check.fault(operation, message, false, witness).explains(operation);
        if (operation.contains(mask.literal())) {
            draft.repair(rewrite -> rewrite.insert(mask.literal().site().end(), "L"));
        } else {
            draft.because("an `L` is missing", mask.literal());
        }
    }
}
