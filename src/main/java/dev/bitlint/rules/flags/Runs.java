package dev.bitlint.rules.flags;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.binary;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.api.Check;
import dev.bitlint.api.Witnesses;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.rules.flags.FlagUse.Action;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The part of {@link FlagMisuse} that finds the odd one in a run of statements which each test or set one flag. */
final class Runs {
    /** Each use is compared with all the others, which in a generated method would take too long. */
    private static final int MOST_USES = 500;

    private static final int LONG_RUN = 8;

    private Runs() {}

    static void check(FlagUse use, Check check) {
        if (!isStep(use)) {
            return;
        }
        List<FlagUse> inRoutine = Families.of(check.flow()).in(use.place().routine());
        if (inRoutine.size() > MOST_USES) {
            return;
        }
        List<FlagUse> all = inRoutine.stream()
                .filter(other -> other.word().equals(use.word()))
                .toList();
        Node block = statementOf(use).parent();
        List<FlagUse> run = all.stream()
                .filter(other -> other.is(use.action())
                        && isStep(other)
                        && Objects.requireNonNull(statementOf(other).parent()).is(block))
                .toList();
        int at = run.stream()
                .map(other -> other.place().site())
                .toList()
                .indexOf(use.place().site());
        if (at > 1) {
            checkRepeat(run, at, all, check);
        }
        if (at == 0 && use.is(Action.TEST) && block != null) {
            checkExactTests(use, block, all, check);
        }
    }

    private static boolean isStep(FlagUse use) {
        return use.flag().isOneBit()
                && (use.isAlone() || use.mask().uncast().expression() instanceof Expr.Conditional)
                && (use.is(Action.TEST) || use.is(Action.SET));
    }

    /** The statement that holds a use, or for a set the {@code if} that decides on it. */
    private static Node statementOf(FlagUse use) {
        Node statement = use.place().enclosing(Stmt.class).orElseThrow();
        Node body = statement.parent() instanceof Stmt.Block block ? block : statement;
        return use.is(Action.SET) && body.parent() instanceof Stmt.If choice ? choice : statement;
    }

    /** The flags go bit by bit, except that one repeats the last and so leaves out its own. */
    private static void checkRepeat(List<FlagUse> run, int at, List<FlagUse> all, Check check) {
        FlagUse use = run.get(at);
        FlagUse last = run.get(at - 1);
        if (use.flag().bits() != last.flag().bits()
                || statementOf(use).is(statementOf(last))
                || (use.flag().field().isPresent()
                        && !use.flag().field().equals(last.flag().field())
                        && use.flag()
                                .declared()
                                .expression()
                                .is(last.flag().declared().expression()))) {
            return;
        }
        int step = bitOf(last) - bitOf(run.get(at - 2));
        int missing = bitOf(use) + step;
        if (Math.abs(step) == 1 && isCopiedLine(run, at, step, check)) {
            check.warning(
                            use.place(),
                            quote(use.place()) + " tests bit " + bitOf(use)
                                    + " again, in a run that gives each variable its own bit")
                    .because("that bit is taken", last.place());
            return;
        }
        boolean isRegular = Math.abs(step) == 1
                && missing >= 0
                && missing < use.operation().type().bits()
                && IntStream.range(Math.max(0, at - 3), Math.min(run.size(), at + 2))
                        .allMatch(other -> other == at || bitOf(run.get(other)) == missing + (other - at) * step);
        // At the end of a run no gap confirms it, and one flag may well govern two things or have two causes.
        boolean isShown = at + 1 < run.size() || (use.is(Action.SET) && areAlike(use, last, check));
        if (isRegular
                && isShown
                && all.stream().noneMatch(other -> other.flag().bits() == 1L << missing)
                && (use.flag().field().isEmpty()
                        || use.flag().field().equals(last.flag().field()))) {
            check.warning(
                            use.place(),
                            quote(use.place()) + (use.is(Action.SET) ? " sets" : " tests") + " bit " + bitOf(use)
                                    + " again, in a run that leaves out bit " + missing)
                    .because("that bit is taken", last.place())
                    .witness(use.witness(check.flow(), 1L << missing));
        }
    }

    /** A long run unpacks one bit into each variable, and goes on after the repeat as if there had been none. */
    private static boolean isCopiedLine(List<FlagUse> run, int at, int step, Check check) {
        int first = bitOf(run.get(0));
        List<Term> values = run.stream()
                .filter(use -> use.is(Action.TEST))
                .flatMap(use -> use.place().enclosing(Expr.Assign.class).stream())
                .map(store -> check.flow().term(store.value()))
                .toList();
        return values.size() == run.size()
                && run.size() >= LONG_RUN
                && at + 1 < run.size()
                && run.get(at).flag().field().equals(run.get(at - 1).flag().field())
                && values.get(at).isAlike(values.get(at - 1))
                && IntStream.range(0, run.size())
                        .allMatch(other -> bitOf(run.get(other)) == first + (other < at ? other : other - 1) * step);
    }

    private static int bitOf(FlagUse use) {
        return Long.numberOfTrailingZeros(use.flag().bits());
    }

    /** Whether both are set on plain conditions of one kind, as the options of a list are. */
    private static boolean areAlike(FlagUse one, FlagUse other, Check check) {
        List<Term> conditions = Stream.of(one, other)
                .flatMap(use -> statementOf(use) instanceof Stmt.If choice
                        ? Stream.of(check.flow().term(choice.condition()).definition())
                        : Stream.empty())
                .filter(condition -> !condition.is(Operator.CONDITIONAL_AND) && !condition.is(Operator.CONDITIONAL_OR))
                .toList();
        return conditions.size() == 2
                && conditions.get(0).expression().getClass()
                        == conditions.get(1).expression().getClass();
    }

    /** {@code word == FLAG} beside {@code (word & OTHER) != 0}, where both branches are meant to run. */
    private static void checkExactTests(FlagUse test, Node block, List<FlagUse> all, Check check) {
        Field known = test.flag().field().orElse(null);
        if (known == null || !isOption(statementOf(test))) {
            return;
        }
        for (Node statement : block.children()) {
            if (statement instanceof Stmt.If choice && isOption(choice)) {
                Term condition = check.flow().term(choice.condition());
                binary(Operator.EQUAL, any("word").where(test.word()::isIn), constant("flag"))
                        .match(condition)
                        .filter(found -> {
                            Flag flag = new Flag(found.get("flag").uncast());
                            return flag.isOneBit()
                                    && flag.field()
                                            .filter(field -> field.owner().equals(known.owner()))
                                            .isPresent()
                                    && all.stream()
                                            .noneMatch(other -> other.flag().bits() == flag.bits());
                        })
                        .ifPresent(found -> reportExactTest(choice.condition(), found, test, check));
            }
        }
    }

    /** An {@code if} with no {@code else}, after which the next one runs too. */
    private static boolean isOption(Node statement) {
        return statement instanceof Stmt.If choice
                && choice.otherwise() == null
                && choice.then().subtree().stream()
                        .noneMatch(node -> node instanceof Stmt.Return
                                || node instanceof Stmt.Throw
                                || node instanceof Stmt.Break
                                || node instanceof Stmt.Continue);
    }

    private static void reportExactTest(Expr condition, Match found, FlagUse test, Check check) {
        check.warning(condition, quote(condition) + " fails as soon as another flag is set too")
                .because(test.word().quoted() + " is a set of flags", test.place())
                .witness(Witnesses.of(
                        check.flow(),
                        condition,
                        sample -> (sample.of(found.get("word")) & found.number("flag")) != 0 ? 1 : 0));
    }
}
