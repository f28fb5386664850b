package dev.bitlint.rules.narrowing;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.fromSource;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.sign.OutsideInput;
import dev.bitlint.analysis.sign.SignChecks;
import dev.bitlint.analysis.sign.Widening;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import dev.bitlint.knowledge.Names;
import dev.bitlint.knowledge.Role;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** A long that is cut to an int, and then kept as a long, added to a total that is, or checked too late. */
record LongCut(Cut cut, Check check) {

    private static final Pattern HIGH_FIELD = shiftLeft(any(), constant("place", place -> place >= Integer.SIZE));

    void inspect() {
        List<Use> uses = cut.result().uses(Reach.ROUTINE);
        Optional<Term> sum = sumAmong(uses);
        if (sum.isPresent()) {
            checkSum(sum.get());
        } else if (cut.cast().explicit()) {
            keptAsLong(cut.result(), uses).ifPresentOrElse(this::checkWidened, () -> checkLateTest(uses));
        }
    }

    /** {@code total += x} or {@code total += (int) x}, with the int that it stores. */
    private Optional<Term> sumAmong(List<Use> uses) {
        Stream<Term> results = Stream.concat(
                Stream.of(cut.result()),
                uses.stream().filter(use -> use.is(Operator.ADD)).flatMap(use -> use.operation().stream()));
        return results.filter(result ->
                        result.type().is(Type.Kind.INT) && addendOf(result).isPresent())
                .findFirst();
    }

    private static Optional<Term> addendOf(Term sum) {
        Pattern total = any().where(read -> read.sources(Reach.ROUTINE).contains(sum));
        return add(total, any("addend")).match(sum.uncast()).map(match -> match.get("addend"));
    }

    private void checkSum(Term sum) {
        List<Use> uses = sum.uses(Reach.ROUTINE).stream()
                .filter(use -> !use.user().is(sum.uncast().expression()))
                .toList();
        Term addend = sum.equals(cut.result()) ? addendOf(sum).orElseThrow() : cut.whole();
        keptAsLong(sum, uses)
                .filter(wide -> isMeantToBeWide(addend, wide, true) && cut.mayLose(addend) && !countsLiveThings(addend))
                .flatMap(wide -> report("longs are added up in an int, and the total is then used as a long", 1)
                        .map(draft -> draft.because("it becomes a long", wide.expression())))
                .ifPresent(draft -> draft.because("make the total a long"));
    }

    /** What is counted down again one by one stands for things that exist at one time, and those fit in an int. */
    private static boolean countsLiveThings(Term addend) {
        Pattern countedDown = fromSource(Reach.PROGRAM, plus(any(), -1));
        return countedDown
                .or(fromSource(Reach.PROGRAM, add(any(), countedDown)))
                .matches(addend);
    }

    /** Where an int that serves as nothing else is stored, returned or passed as a long, with no cast to ask for that. */
    private static Optional<Term> keptAsLong(Term value, List<Use> uses) {
        if (uses.isEmpty()
                || !uses.stream().allMatch(use -> use.operand().type().is(Type.Kind.LONG))) {
            return Optional.empty();
        }
        return value.copies(Reach.ROUTINE).stream()
                .filter(copy -> copy.expression() instanceof Expr.Cast cast
                        && cast.widens()
                        && !cast.explicit()
                        && !(cast.parent() instanceof Expr.Binary)
                        && !Widening.isAmongInts(cast))
                .findFirst();
    }

    /**
     * Many methods take or give a long for numbers that are known to be small. So the program must itself keep the number
     * in a long, before the cut or right after it, unless it is a time or comes from outside.
     */
    private boolean isMeantToBeWide(Term number, Term wide, boolean isAtOnce) {
        if (OutsideInput.isRead(number)) {
            return true;
        }
        Node place = wide.expression().parent();
        if (number.variable().isPresent() || number.as(Expr.ArrayAccess.class).isPresent()) {
            // A number that is only passed on is cut because its author knows it to be small, unless it is kept in a
            // long field.
            return !(place instanceof Expr.Call)
                    || (isAtOnce && number.variable().orElse(null) instanceof Field);
        }
        boolean isKept =
                (place instanceof Stmt.Return && number.as(Expr.Call.class).isEmpty())
                        || place instanceof Stmt.Declare
                        || (place instanceof Expr.Assign store
                                && !(store.target() instanceof Expr.FieldAccess access
                                        && access.field().has(Trait.STATIC)));
        return isKept && isAtOnce && isOfFullWidth(number);
    }

    /**
     * It is joined from more than 32 bits, or is what a method reads or measures. A difference is a span, a choice is a
     * clamp, and any other arithmetic under a cast is a sign that its author thought of its size.
     */
    private boolean isOfFullWidth(Term number) {
        Expr.Call call = number.as(Expr.Call.class).orElse(null);
        if (call == null) {
            return (number.is(Operator.ADD) || number.is(Operator.MULTIPLY))
                    && (HIGH_FIELD.firstOf(number.parts()).isPresent()
                            || number.operands().stream().anyMatch(OutsideInput::isRead));
        }
        return JdkMethods.isOfJdk(call)
                ? !call.method().owner().name().startsWith("java.lang.")
                : call.method().routine().isEmpty() || OutsideInput.reaches(check.flow(), number);
    }

    private void checkWidened(Term wide) {
        if (!isSignExtension(wide)
                && isMeantToBeWide(
                        cut.whole(), wide, wide.expression().is(cut.cast().parent()))
                && !boundsAnInt(wide)
                && !isChosenOverWhole(wide)
                && !isCapacityOrSeed(wide)
                && cut.mayLose(cut.whole())
                && UsedBits.any(wide, Widening.HIGH_HALF, Reach.PROGRAM)) {
            report(quote(cut.cast().operand()) + " is cut to 32 bits, only to become a long again", 1)
                    .ifPresent(draft -> {
                        if (!wide.expression().is(cut.cast().parent())) {
                            draft.because("it becomes a long", wide.expression());
                        }
                        cut.repair(draft);
                    });
        }
    }

    /** As in {@code width == 64 ? x : (int) x}, where something other than the number decides whether it is cut. */
    private boolean isChosenOverWhole(Term wide) {
        Stream<Term> results = wide.expression().parent() instanceof Stmt.Return
                ? cut.cast().routine().body().all(Stmt.Return.class).stream()
                        .flatMap(exit -> exit.children().stream())
                        .map(result -> wide.part((Expr) result))
                : wide.copies(Reach.ROUTINE).stream();
        return cut.whole().guards().isEmpty()
                && results.flatMap(result -> result.trail(Reach.ROUTINE).stream())
                        .anyMatch(cut.whole()::isSame);
    }

    /** The room that a new collection starts with has to fit in an int anyway, and any bits will do for a seed. */
    private static boolean isCapacityOrSeed(Term wide) {
        return wide.expression().parent() instanceof Expr.Call
                && wide.destinations(Reach.PROGRAM).copies().stream()
                        .map(read -> Names.of(read.expression()))
                        .anyMatch(name -> Role.CAPACITY.isNamedBy(name) || Role.RANDOM.isNamedBy(name));
    }

    /** The limit of an int counter has to fit in an int anyway. */
    private static boolean boundsAnInt(Term wide) {
        return wide.uses(Reach.ROUTINE).stream()
                .flatMap(use -> use.comparison().stream())
                .anyMatch(test -> test.operator() == Operator.GREATER
                        && test.right().constant().isEmpty()
                        && test.right().unwidened().type().is(Type.Kind.INT));
    }

    /** The result is asked for its sign, or compared with or stored over the whole, or the routine cuts the number to other sizes too. */
    private boolean isSignExtension(Term wide) {
        List<Use> uses = wide.uses(Reach.ROUTINE);
        return SignChecks.isAmong(uses)
                // A machine's 32-bit operation moves words within or between banks of registers.
                || (cut.whole().as(Expr.ArrayAccess.class).isPresent()
                        && wide.targets().stream().anyMatch(target -> target.expression() instanceof Expr.ArrayAccess))
                || wide.targets().stream()
                        .anyMatch(target -> cut.whole().trail(Reach.ROUTINE).stream()
                                .anyMatch(read -> isSameVariable(read, target)))
                || equality(it(), same(cut.whole())).among(uses).findAny().isPresent()
                || cut.isOneOfSeveralSizes();
    }

    private static boolean isSameVariable(Term one, Term other) {
        return Variable.namedBy(one.expression())
                        .filter(Local.class::isInstance)
                        .isPresent()
                && Variable.namedBy(one.expression()).equals(Variable.namedBy(other.expression()));
    }

    private void checkLateTest(List<Use> uses) {
        Term whole = cut.whole().definition();
        if (!(whole.expression() instanceof Expr.LocalAccess parameter && parameter.isParameter())
                || uses.stream().allMatch(use -> use.comparison().isEmpty())
                || isExamined(whole)) {
            return;
        }
        uses.stream()
                .flatMap(use -> rangeCheckAmong(use.operand().guards()).stream())
                .findFirst()
                .filter(guard ->
                        cut.mayLose(cut.whole()) && OutsideInput.reaches(check.flow(), whole, 1L << Integer.SIZE))
                .ifPresent(guard -> report(
                                "the range of " + quote(cut.cast().operand())
                                        + " is checked only after its upper half is cut off",
                                1L << Integer.SIZE)
                        .ifPresent(draft -> draft.because(
                                        "a number that is far too large can pass",
                                        guard.test().expression())
                                .because("check the long, and cast it afterwards")));
    }

    /** An upper bound on the result that throws, or that goes with a test of its sign. */
    private Optional<Guard> rangeCheckAmong(List<Guard> guards) {
        boolean hasLowerBound = guards.stream()
                .flatMap(guard -> guard.relationOf(cut.result()).stream())
                .anyMatch(relation -> relation.least().equals(OptionalLong.of(0)));
        return guards.stream()
                .filter(guard ->
                        guard.kind() == Guard.Kind.CHECK || (guard.kind() == Guard.Kind.BRANCH && hasLowerBound))
                .filter(guard -> guard.relationOf(cut.result())
                        .filter(relation ->
                                relation.operator() == Operator.LESS || relation.operator() == Operator.LESS_OR_EQUAL)
                        .isPresent())
                .findFirst();
    }

    /** Whether the routine also compares or passes on the long itself, other than to say what went wrong. */
    private static boolean isExamined(Term parameter) {
        return parameter.version().stream()
                .flatMap(version -> version.reads().stream())
                .flatMap(read -> parameter.part(read).uses(Reach.ROUTINE).stream())
                .anyMatch(use -> use.operand().type().is(Type.Kind.LONG)
                        && (use.user() instanceof Expr.Binary || use.user() instanceof Expr.Call)
                        && use.user().enclosing(Stmt.Throw.class).isEmpty());
    }

    private Optional<Draft> report(String message, long least) {
        return cut.witness(check.flow(), least)
                .map(witness -> check.warning(cut.cast(), message).witness(Optional.of(witness)));
    }
}
