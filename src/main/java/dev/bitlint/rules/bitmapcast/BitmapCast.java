package dev.bitlint.rules.bitmapcast;

import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.narrowing;
import static dev.bitlint.api.Subscription.node;
import static dev.bitlint.api.Subscription.operator;
import static dev.bitlint.api.Subscription.widening;

import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.sign.Negativity;
import dev.bitlint.analysis.sign.Widening;
import dev.bitlint.api.Check;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.api.edit.ZeroExtension;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Bitmap;
import dev.bitlint.knowledge.Role;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** A conversion that loses or smears bits on the way into a parameter that is taken as a bitmap. */
public final class BitmapCast implements Rule {
    @Override
    public String id() {
        return "bitmap-cast";
    }

    @Override
    public List<Subscription> subscriptions() {
        Subscription scan =
                anyCall().namedInContract(contract -> !contract.bitmaps().isEmpty());
        Subscription count =
                anyCall().namedInContract(contract -> contract.bitmaps().containsValue(Bitmap.ALL_BITS));
        Subscription helper = anyCall().withIntegerParameter();
        Subscription cut = narrowing().from(Type.Kind.LONG).ofType(Type.Kind.INT);
        Subscription widened = widening().exceptOnConstant(value -> true);
        return List.of(
                widened.inRoutineWith(count),
                widened.ofType(Type.Kind.LONG)
                        .inRoutineWith(
                                helper.calling(count, operator(Operator.AND).inLoop())),
                cut.inRoutineWith(scan, helper.calling(scan, operator(Operator.AND))),
                cut.within(node(Stmt.Return.class)));
    }

    @Override
    public void check(Node node, Check check) {
        Expr.Cast cast = (Expr.Cast) node;
        Term converted = check.flow().term(cast);
        if (converted.constant().isPresent()) {
            return;
        } else if (cast.narrows() && cast.type().is(Type.Kind.INT)) {
            new Cut(converted, cast, check).check();
        } else if (cast.addsBits()) {
            checkWidened(converted, converted.part(cast.operand()), check);
        }
    }

    /** A byte or a short brings its sign bits along through {@code ~}, and through bit operators on others of its size. */
    private static void checkWidened(Term widened, Term word, Check check) {
        int size = word.type().bits();
        BitmapUse use = BitmapUse.of(widened).orElse(null);
        if (use != null && isSmeared(widened, word, use)) {
            report(widened.expression(), word, use, check);
        } else if (use == null && size < Integer.SIZE) {
            widened.uses(Reach.ROUTINE).stream()
                    .filter(next -> next.operand().definition().equals(widened) && keepsSignBits(next, size))
                    .flatMap(next -> next.operation().stream())
                    .filter(mix ->
                            mix.expression().routine().equals(word.expression().routine()))
                    .forEach(mix -> checkWidened(mix, word, check));
        }
    }

    /** Of two such operands, only the left one is followed. */
    private static boolean keepsSignBits(Use use, int size) {
        if (use.user() instanceof Expr.Binary mix && mix.operator().isBitwise()) {
            Value other = use.other().orElseThrow().localValue();
            return other.signBits() > other.width() - size
                    && (other.isConstant() || mix.left().is(use.operand().expression()));
        }
        return use.user() instanceof Expr.Unary unary && unary.is(Expr.Unary.Kind.COMPLEMENT);
    }

    private static boolean isSmeared(Term widened, Term word, BitmapUse use) {
        int size = word.type().bits();
        return use.kind() == Bitmap.ALL_BITS
                && (!isOwnStorage(word) || widened.is(Operator.XOR))
                && word.unwidened().type().bits() == size
                && widened.localValue().mayBeNegative()
                && use.argument().value().mayBeNegative()
                && !use.refusesNegatives()
                && UsedBits.any(use.argument(), -1L << size, Reach.PROGRAM)
                && !use.allowsForExtraOnes(use.argument().type().bits() - size)
                && Negativity.isExpected(word)
                && !isDrawn(word)
                && !Widening.isAmongInts(widened.expression())
                && (isFullWord(word) || !mayBeSmall(word));
    }

    /** A count of random bits is a statistic. The sign shows in every run, so whatever reads the count allows for it. */
    private static boolean isDrawn(Term word) {
        return word.parts().stream()
                .flatMap(part -> part.trail(Reach.ROUTINE).stream())
                .anyMatch(draw -> draw.contract().has(Tag.RANDOM)
                        || (draw.expression() instanceof Expr.Call call
                                && Role.RANDOM.isMentionedBy(
                                        call.method().owner().name())));
    }

    /** What is computed, or comes from another object, has a range of its own. */
    private static boolean mayBeSmall(Term word) {
        return word.is(Operator.MULTIPLY) || word.is(Operator.ADD) || word.expression() instanceof Expr.Call;
    }

    /** The array of an element, through all its dimensions. Any other value is its own holder. */
    private static Term holderOf(Term value) {
        return value.as(Expr.ArrayAccess.class).isPresent() ? holderOf(value.left()) : value.unwidened();
    }

    /** What the class itself puts in a byte or a short may all be small, unless it is compared bit by bit as data is. */
    private static boolean isOwnStorage(Term word) {
        Term holder = holderOf(word);
        return word.type().bits() < Integer.SIZE
                && (holder.expression() instanceof Expr.FieldAccess
                        || holder.expression() instanceof Expr.NewArray
                        || word.expression().routine().body().all(Expr.Assign.class).stream()
                                .anyMatch(store -> store.target() instanceof Expr.ArrayAccess element
                                        && holderOf(word.part(element)).isAlike(holder)));
    }

    /** A lone byte or short may never use its top bit. */
    private static boolean mayBeFewFlags(Term word) {
        return !(word.expression() instanceof Expr.ArrayAccess)
                && Negativity.of(word).filter(Negativity::isShown).isEmpty();
    }

    private static boolean isFullWord(Term word) {
        return word.type().bits() < Integer.SIZE
                || Negativity.of(word).filter(Negativity::isShown).isPresent();
    }

    private static void report(Expr widened, Term word, BitmapUse use, Check check) {
        int size = word.type().bits();
        Optional<Witness> witness =
                Witnesses.ofBits(check.flow(), widened, sample -> sample.of(widened) & Value.allBits(size));
        String message = "widening " + quote(word.expression()) + " copies its top bit into the "
                + (widened.type().bits() - size) + " above it, which `" + use.name() + "` looks at";
        // Whoever hands an int to a method of Long may have chosen it.
        boolean isSure =
                size < Integer.SIZE && use.look().equals(use.call()) && !isOwnStorage(word) && !mayBeFewFlags(word);
        use.explain(check.fault(widened, message, isSure, witness)).repair(rewrite -> {
            if (!(widened instanceof Expr.Cast cast)) {
                Code operand =
                        widened instanceof Expr.Binary ? Code.atom("(" + widened.text() + ")") : Code.of(widened);
                return rewrite.replace(
                        widened,
                        operand.with(
                                Operator.AND, Code.lowMask(size, widened.type().is(Type.Kind.LONG))));
            }
            return size == Integer.SIZE && check.hasJava8()
                    ? rewrite.replace(cast, Code.call("Integer.toUnsignedLong", Code.of(cast.operand())))
                    : ZeroExtension.of(rewrite, cast);
        });
    }
}
