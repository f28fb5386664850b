package dev.bitlint.rules.remainder;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.arithmetic;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.multiply;
import static dev.bitlint.analysis.pattern.Patterns.narrowed;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.operator;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Declared;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.sign.LargeLongs;
import dev.bitlint.analysis.sign.Negativity;
import dev.bitlint.analysis.sign.SignChecks;
import dev.bitlint.analysis.sign.UnsignedUses;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Names;
import dev.bitlint.knowledge.Role;
import dev.bitlint.knowledge.Tag;
import java.util.List;
import java.util.Optional;

/** A {@code %} that keeps a negative dividend's sign where an index, a bucket or a test for odd needs none. */
public final class NegativeRemainder implements Rule {
    private static final Pattern ABSOLUTE = arithmetic("abs", any());
    private static final Pattern SPAN = arithmetic("abs", subtract(any(), any()));
    private static final Pattern ADJUSTED = add(any("value"), constant("by"))
            .or(subtract(any("value"), constant("by")))
            .or(multiply(any("value"), constant("by")));

    @Override
    public String id() {
        return "negative-remainder";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(operator(Operator.REMAINDER));
    }

    @Override
    public void check(Node node, Check check) {
        if (!(node instanceof Expr.Binary code) || !code.type().isIntegral()) {
            return;
        }
        Term remainder = check.flow().term(code);
        Term dividend = remainder.left();
        List<Use> near = remainder.uses(Reach.ROUTINE);
        boolean trustsAbs = ABSOLUTE.matches(dividend.uncast());
        if (!(trustsAbs || isBucket(remainder) || needsNoSign(remainder, near))
                || !remainder.localValue().mayBeNegative()
                || SignChecks.isAmong(near)
                || add(it(), same(remainder.right())).isAround(remainder)) {
            return;
        }
        Optional<Negativity> shown = Negativity.of(dividend).map(found -> weighed(found, dividend));
        Negativity reason = shown.filter(Negativity::isScattered)
                .or(() -> declaredNegative(dividend))
                .or(() -> shown)
                .orElse(null);
        if (reason == null || !remainder.value().mayBeNegative()) {
            return;
        }
        if (trustsAbs || SignChecks.isMagnitude(dividend.uncast().sources(Reach.PROGRAM))) {
            checkAbsolute(remainder, reason, check);
            return;
        }
        if (restsOnName(reason)) {
            // Code that is out of sight may well keep it positive. Only an `abs` shows that it does not.
            return;
        }
        List<Use> uses = reason.isScattered() ? remainder.uses(Reach.PROGRAM) : near;
        Optional<Use> index = uses.stream().filter(UnsignedUses::isIndex).findFirst();
        Optional<Use> oddTest =
                uses.stream().filter(use -> isOddTest(remainder, use)).findFirst();
        if (SignChecks.isAmong(uses)) {
            return;
        } else if (index.isPresent()) {
            if (reason.isScattered()
                    || reason.is(Negativity.Kind.DECLARED)
                    || Differences.crossesZero(check.flow(), dividend)) {
                boolean isSure = reason.isScattered()
                        && isCertain(reason, dividend)
                        && reason.source().expression() instanceof Expr.Call call
                        && JdkMethods.isOfJdk(call);
                explain(
                        reportIndex(remainder, signOf(code), isSure, reason, check),
                        code,
                        reason,
                        index.get().user());
            }
        } else if (oddTest.isPresent()) {
            checkOddTest(remainder, oddTest.get(), reason, check);
        } else if (reason.isScattered() && isBucket(remainder)) {
            explain(reportIndex(remainder, signOf(code), false, reason, check), code, reason, code);
        }
    }

    private static boolean restsOnName(Negativity reason) {
        return reason.is(Negativity.Kind.NAMED_HASH)
                || (reason.is(Negativity.Kind.NARROWED)
                        && !LargeLongs.surelyInclude(reason.source().left()));
    }

    /** Bytes that are summed or offset are digits or letters, and those that a class keeps are its own small numbers. */
    private static Negativity weighed(Negativity reason, Term dividend) {
        Term source = reason.source();
        boolean isSmall = reason.is(Negativity.Kind.SIGNED_BYTE)
                && (!dividend.uncast().sources(Reach.ROUTINE).contains(source)
                        || (source.expression() instanceof Expr.ArrayAccess
                                && source.left().variable().orElse(null) instanceof Field));
        return isSmall ? new Negativity(Negativity.Kind.OPEN, source) : reason;
    }

    /** Whether negative values are sure to come. A byte, a cut long or the hash of an unknown class may be small in all the data that there is. */
    private static boolean isCertain(Negativity reason, Term dividend) {
        boolean isOftenNegative = dividend.value().min() <= Integer.MIN_VALUE / 2;
        return switch (reason.kind()) {
            case UNSIGNED, DECLARED -> true;
            case RANDOM -> isOftenNegative;
            case HASH ->
                isOftenNegative
                        && reason.source().expression() instanceof Expr.Call call
                        && JdkMethods.isSpreadHash(call);
            default -> false;
        };
    }

    /** The result picks an element or is tested for being odd, here or where it is passed on to. */
    private static boolean needsNoSign(Term remainder, List<Use> near) {
        boolean staysHere = near.stream().allMatch(use -> use.user() instanceof Expr.Binary);
        return (staysHere ? near : remainder.uses(Reach.PROGRAM))
                .stream().anyMatch(use -> UnsignedUses.isIndex(use) || isOddTest(remainder, use));
    }

    /** A declared range reaches below zero, and constants that are worked into it leave it there without an overflow. */
    private static Optional<Negativity> declaredNegative(Term dividend) {
        Optional<Declared> declared = Declared.of(dividend).filter(Declared::reachesBelowZero);
        if (declared.isPresent()) {
            return Optional.of(
                    new Negativity(Negativity.Kind.DECLARED, declared.get().read()));
        }
        return ADJUSTED.match(dividend)
                .flatMap(found -> declaredNegative(found.get("value")))
                .filter(reason ->
                        dividend.value().min() > Datum.anyOf(dividend.type()).min());
    }

    /** The one negative result of {@code abs} is a multiple of every power of two, but a cast after it makes many more. */
    private static void checkAbsolute(Term remainder, Negativity reason, Check check) {
        Expr.Binary code = (Expr.Binary) remainder.expression();
        Term dividend = remainder.left();
        if (narrowed(any().where(wide -> wide.type().is(Type.Kind.LONG))).matches(dividend)) {
            if (SPAN.matches(dividend.uncast())) {
                return;
            }
            String message = quote(code.left()) + " can be negative, as the cast comes after `abs`";
            explain(reportIndex(remainder, message, false, reason, check), code, reason, code);
        } else if (reason.isScattered()
                && picks(remainder)
                && !remainder.right().value().isPowerOfTwo()
                && !isFixedSequence(dividend)) {
            String message = "`abs` of the smallest " + dividend.uncast().type().keyword()
                    + " is negative, and then so is " + quote(code);
            explain(reportIndex(remainder, message, false, reason, check), code, reason, code);
        }
    }

    /** It is an index or a bucket, or is handed out as a number. In a name or a sum a minus sign may do no harm. */
    private static boolean picks(Term remainder) {
        return isBucket(remainder)
                || remainder.uses(Reach.PROGRAM).stream().anyMatch(UnsignedUses::isIndex)
                || remainder.uses(Reach.ROUTINE).stream().anyMatch(use -> use.user() instanceof Stmt.Return);
    }

    /** A generator that feeds only on itself gives the same numbers in every run, and is unlikely to meet the one bad one. */
    private static boolean isFixedSequence(Term absolute) {
        return absolute.parts().stream()
                .filter(part -> part.operands().isEmpty())
                .flatMap(leaf -> leaf.sources(Reach.ROUTINE).stream())
                .allMatch(source -> source.constant().isPresent() || source.equals(absolute.unwidened()));
    }

    private static boolean isOddTest(Term remainder, Use use) {
        return remainder.right().isConstant(2)
                && use.comparison()
                        .filter(test ->
                                test.operator().isEquality() && test.right().isConstant(1))
                        .isPresent();
    }

    /** Whoever wants a signed draw does not just keep what looks like a draw below a bound. */
    private static boolean isBucket(Term remainder) {
        Term divisor = remainder.right();
        boolean isSpread = remainder.left().uncast().contract().has(Tag.RANDOM)
                || divisor.as(Expr.ArrayLength.class).isPresent()
                || divisor.trail(Reach.ROUTINE).stream()
                        .anyMatch(copy -> Role.BUCKET.isMentionedBy(
                                Names.of(copy.expression()).replaceAll("s$", "")));
        return UnsignedUses.namesGivenTo(remainder)
                .anyMatch(name -> isSpread || Role.BUCKET.isMentionedBy(name) || Role.INDEX.isNamedBy(name));
    }

    private static void checkOddTest(Term remainder, Use use, Negativity reason, Check check) {
        Expr.Binary code = (Expr.Binary) remainder.expression();
        Expr.Binary test = (Expr.Binary) use.user();
        Term dividend = remainder.left();
        boolean isGap = Differences.crossesZero(check.flow(), dividend);
        boolean restsOnNames = isGap && dividend.right().constant().isEmpty();
        boolean isExpected = (reason.isScattered() && !(reason.source().expression() instanceof Expr.ArrayAccess))
                || reason.is(Negativity.Kind.DECLARED)
                || isGap
                || isOddPredicate(dividend, use);
        Pattern otherSign = equality(any().where(remainder::isAlike), constant(-1));
        if (!isExpected || otherSign.firstOf(remainder.neighbours()).isPresent()) {
            return;
        }
        boolean isSure = !restsOnNames && isCertain(reason, dividend);
        if (!test.routine().equals(code.routine())) {
            explain(reportIndex(remainder, signOf(code), isSure, reason, check), code, reason, test);
            return;
        }
        Expr result = use.operand().expression();
        Optional<Witness> witness = Witnesses.of(
                check.flow(), test, sample -> (sample.of(remainder) != 0) == test.is(Operator.EQUAL) ? 1 : 0);
        Draft draft = check.fault(test, quote(result) + " is -1, not 1, for an odd negative number", isSure, witness);
        if (!restsOnNames) {
            draft.repair(
                    rewrite -> rewrite.replaceOperator(test, test.operator().negated())
                            .replace(test.other(result), Code.atom("0")));
        }
        explain(draft, code, reason, test);
    }

    /** A method that does nothing but return {@code x % 2 == 1} of its parameter offers itself for any number. */
    private static boolean isOddPredicate(Term dividend, Use test) {
        Term result = test.operation().orElseThrow();
        List<Use> uses = result.uses(Reach.ROUTINE);
        return Differences.isOpenParameter(dividend)
                && uses.size() == 1
                && uses.get(0).user() instanceof Stmt.Return exit
                && !exit.routine().has(Trait.PRIVATE)
                && exit.routine().body().all(Stmt.Return.class).size() == 1;
    }

    private static String signOf(Expr.Binary code) {
        return quote(code) + " is negative whenever " + quote(code.left()) + " is";
    }

    private static Draft reportIndex(Term remainder, String message, boolean isSure, Negativity reason, Check check) {
        Expr.Binary code = (Expr.Binary) remainder.expression();
        // A long that is not negative needs no floorMod: its cast belongs after the remainder.
        Term wide = code.left() instanceof Expr.Cast cut
                        && cut.narrows()
                        && cut.type().is(Type.Kind.INT)
                ? remainder.part(cut.operand())
                : null;
        Term natural = wide != null && (ABSOLUTE.matches(wide) || wide.value().isNonNegative()) ? wide : null;
        Optional<Witness> witness = Witnesses.of(check.flow(), code, sample -> {
            long dividend = sample.of(natural == null ? remainder.left() : natural);
            sample.require(sample.of(code.right()) > 0 && sample.of(code) < 0 && (natural == null || dividend >= 0));
            // No range says that `abs` has just one negative result.
            sample.require(!ABSOLUTE.matches(remainder.left())
                    || dividend
                            == Long.MIN_VALUE
                                    >> (Long.SIZE
                                            - remainder
                                                    .left()
                                                    .unwidened()
                                                    .type()
                                                    .bits()));
            return Math.floorMod(dividend, sample.of(code.right()));
        });
        Draft draft = check.fault(code, message, isSure, witness).explains(code);
        if (natural != null) {
            Code inLong = Code.of(natural.expression()).with(Operator.REMAINDER, Code.of(code.right()));
            return draft.repair(rewrite -> rewrite.replace(code, inLong.castTo("int")));
        }
        if (reason.is(Negativity.Kind.UNSIGNED)) {
            return draft.because("use `remainderUnsigned`");
        }
        // With abs kept inside, every result that was right stays as it was.
        return code.isCompound() || !check.hasJava8() || reason.is(Negativity.Kind.NAMED_HASH)
                ? draft.because("use `Math.floorMod`")
                : draft.repair(rewrite ->
                        rewrite.replace(code, Code.call("Math.floorMod", Code.of(code.left()), Code.of(code.right()))));
    }

    private static void explain(Draft draft, Expr.Binary code, Negativity reason, Node user) {
        String claim = quote(code.left()) + " " + reason.description();
        reason.shownBy(code.left()).ifPresentOrElse(source -> draft.because(claim, source), () -> draft.because(claim));
        if (user.line() != code.line()) {
            draft.because("it must not be negative", user);
        }
    }
}
