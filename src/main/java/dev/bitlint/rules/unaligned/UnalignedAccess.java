package dev.bitlint.rules.unaligned;

import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.arrayAccess;
import static dev.bitlint.api.Subscription.call;
import static dev.bitlint.api.Subscription.loop;
import static dev.bitlint.api.Subscription.operator;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Loops;
import dev.bitlint.analysis.memory.Sweep;
import dev.bitlint.api.Check;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Accessor;
import java.util.List;
import java.util.function.Predicate;

/** Bytes that are taken as words where no word begins, or in steps that are not a word's. */
public final class UnalignedAccess implements Rule {
    @Override
    public String id() {
        return "unaligned-access";
    }

    @Override
    public List<Subscription> subscriptions() {
        Subscription word = accessor(accessor -> accessor.width() > 1 && accessor.offsetPosition() >= 0);
        Subscription described = accessor(accessor -> accessor.width() == 0)
                .withArguments(2, 4)
                .declaredBy("java.lang.invoke.VarHandle", "java.lang.foreign.MemorySegment");
        Subscription ownWord = anyCall()
                .withArguments(2, 4)
                .withIntegerParameter()
                .ofFinalMethod()
                .calling(word, described);
        Subscription ownNextWord = anyCall()
                .withArguments(1, 1)
                .from(Type.Kind.OBJECT)
                .ofIntegralType()
                .ofFinalMethod()
                .calling(word);
        Subscription ownLadder = anyCall()
                .withArguments(2, 3)
                .from(Type.Kind.ARRAY)
                .withIntegerParameter()
                .ofFinalMethod()
                .calling(arrayAccess().ofType(Type.Kind.BYTE).inRoutineWith(Subscription.shift()));
        return List.of(
                operator(Operator.AND, Operator.REMAINDER).exceptOnConstant(number -> number == 1 || number == 0xFF),
                call("floorMod").withArguments(2, 2),
                accessor(accessor -> accessor.raw() && accessor.alignment() != Accessor.Alignment.ANY)
                        .declaredBy("sun.misc.Unsafe", "jdk.internal.misc.Unsafe"),
                described,
                loop().containing(word, described, ownWord, ownNextWord, ownLadder));
    }

    private static Subscription accessor(Predicate<Accessor> test) {
        return anyCall()
                .namedInContract(contract -> contract.accessor().filter(test).isPresent());
    }

    @Override
    public void check(Node node, Check check) {
        Flow flow = check.flow();
        if (node instanceof Expr expression) {
            Term term = flow.term(expression);
            Padding.check(term, check);
            if (expression instanceof Expr.Call call) {
                new Offsets(call, check).check();
            }
        } else {
            Sweep.of(flow, Loops.in(flow), node).ifPresent(sweep -> WordLoop.check(sweep, check));
        }
    }
}
