package dev.bitlint.ir.lower;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.source.Model;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CaseKind;
import spoon.reflect.code.CtAbstractSwitch;
import spoon.reflect.code.CtAssert;
import spoon.reflect.code.CtBlock;
import spoon.reflect.code.CtBreak;
import spoon.reflect.code.CtCase;
import spoon.reflect.code.CtContinue;
import spoon.reflect.code.CtDo;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtFor;
import spoon.reflect.code.CtForEach;
import spoon.reflect.code.CtIf;
import spoon.reflect.code.CtLambda;
import spoon.reflect.code.CtLocalVariable;
import spoon.reflect.code.CtLoop;
import spoon.reflect.code.CtReturn;
import spoon.reflect.code.CtStatement;
import spoon.reflect.code.CtSwitch;
import spoon.reflect.code.CtSynchronized;
import spoon.reflect.code.CtThrow;
import spoon.reflect.code.CtTry;
import spoon.reflect.code.CtWhile;
import spoon.reflect.code.CtYieldStatement;
import spoon.reflect.declaration.CtParameter;

/** Lowers the statements of one routine. */
final class StatementLowering {
    private final Model model;
    private final Program program;
    private final Locals locals;
    private final ExpressionLowering expressions;
    private Type returned = Type.VOID;
    private Type yielded = Type.VOID;

    StatementLowering(Model model, Program program, Locals locals) {
        this.model = model;
        this.program = program;
        this.locals = locals;
        expressions = new ExpressionLowering(model, program, locals, this);
    }

    List<Local> parameters(CtLambda<?> code) {
        List<Local> parameters = new ArrayList<>();
        for (CtParameter<?> parameter : code.getParameters()) {
            parameters.add(locals.of(model.of(parameter)));
        }
        return parameters;
    }

    Stmt body(CtLambda<?> code) {
        Type outer = returned;
        returned = program.type(model.of(code).type());
        Stmt body;
        if (code.getExpression() == null) {
            body = lower(code.getBody());
        } else {
            Expr value = expressions.lower(code.getExpression(), returned);
            boolean isVoid = returned.is(Type.Kind.VOID) || value.type().is(Type.Kind.VOID);
            body = isVoid ? new Stmt.Evaluate(Sites.around(value), value) : new Stmt.Return(Sites.around(value), value);
        }
        returned = outer;
        return body;
    }

    private List<Stmt> lowerAll(List<CtStatement> statements) {
        List<Stmt> lowered = new ArrayList<>(statements.size());
        for (CtStatement statement : statements) {
            lowered.add(lower(statement));
        }
        return lowered;
    }

    private Stmt lower(CtStatement statement) {
        if (statement instanceof CtBlock<?> block && block.isImplicit() && block.getLabel() == null) {
            // Spoon puts a block around every branch and loop body.
            return lower(block.getStatement(0));
        }
        Model.Facts facts = model.of(statement);
        Site site = new Site(facts.span().outerStart(), facts.statementEnd());
        if (statement instanceof CtExpression<?> expression) {
            return new Stmt.Evaluate(site, expressions.lower(expression));
        } else if (statement instanceof CtLocalVariable<?> variable) {
            return declaration(variable, facts, site);
        } else if (statement instanceof CtBlock<?> block) {
            return block.isImplicit()
                    ? new Stmt.Labeled(site, block.getLabel(), lower(block.getStatement(0)))
                    : new Stmt.Block(site, lowerAll(block.getStatements()), false);
        } else if (statement instanceof CtIf branch) {
            Expr condition = expressions.lower(branch.getCondition());
            return new Stmt.If(
                    site, condition, lower(branch.getThenStatement()), lowerIfPresent(branch.getElseStatement()));
        } else if (statement instanceof CtLoop loop) {
            return loop(loop, site);
        } else if (statement instanceof CtSwitch<?> choice) {
            return choice(choice, site, yielded);
        } else if (statement instanceof CtTry attempt) {
            Stmt body = lower(attempt.getBody());
            List<Stmt> handlers = attempt.getCatchers().stream()
                    .map(handler -> lower(handler.getBody()))
                    .toList();
            return new Stmt.Try(site, body, handlers, lowerIfPresent(attempt.getFinalizer()));
        } else if (statement instanceof CtSynchronized guarded) {
            Expr lock = expressions.lower(guarded.getExpression());
            return new Stmt.Block(
                    site, List.of(new Stmt.Evaluate(Sites.around(lock), lock), lower(guarded.getBlock())), true);
        } else if (statement instanceof CtAssert<?> check) {
            return new Stmt.Assert(
                    site,
                    expressions.lower(check.getAssertExpression()),
                    expressions.lowerIfPresent(check.getExpression()));
        }
        return jump(statement, site);
    }

    private @Nullable Stmt lowerIfPresent(@Nullable CtStatement statement) {
        return statement == null ? null : lower(statement);
    }

    private Stmt declaration(CtLocalVariable<?> variable, Model.Facts facts, Site site) {
        Expr value = expressions.lowerIfPresent(variable.getDefaultExpression());
        Local local = value != null
                        && variable.isInferred()
                        && program.type(facts.type()).isUnknown()
                ? locals.of(facts, value.type())
                : locals.of(facts);
        return new Stmt.Declare(site, local, value == null ? null : Types.convert(value, local.type()));
    }

    private Stmt loop(CtLoop loop, Site site) {
        if (loop instanceof CtFor counted) {
            List<Stmt> setup = lowerAll(counted.getForInit());
            Expr condition = expressions.lowerIfPresent(counted.getExpression());
            return new Stmt.Loop(site, setup, condition, lower(loop.getBody()), lowerAll(counted.getForUpdate()), true);
        } else if (loop instanceof CtForEach each) {
            Local local = locals.of(model.of(each.getVariable()));
            return new Stmt.ForEach(site, local, expressions.lower(each.getExpression()), lower(loop.getBody()));
        } else if (loop instanceof CtWhile tested) {
            return new Stmt.Loop(
                    site,
                    List.of(),
                    expressions.lower(tested.getLoopingExpression()),
                    lower(loop.getBody()),
                    List.of(),
                    true);
        }
        Stmt body = lower(loop.getBody());
        return new Stmt.Loop(
                site, List.of(), expressions.lower(((CtDo) loop).getLoopingExpression()), body, List.of(), false);
    }

    private Stmt jump(CtStatement statement, Site site) {
        if (statement instanceof CtReturn<?> exit) {
            CtExpression<?> value = exit.getReturnedExpression();
            return new Stmt.Return(site, value == null ? null : expressions.lower(value, returned));
        } else if (statement instanceof CtThrow exit) {
            return new Stmt.Throw(site, expressions.lower(exit.getThrownExpression()));
        } else if (statement instanceof CtBreak exit) {
            return new Stmt.Break(site, exit.getTargetLabel());
        } else if (statement instanceof CtContinue exit) {
            return new Stmt.Continue(site, exit.getTargetLabel());
        }
        CtYieldStatement exit = (CtYieldStatement) statement;
        return exit.isImplicit() && exit.getParent().getParent() instanceof CtSwitch
                ? new Stmt.Evaluate(site, expressions.lower(exit.getExpression()))
                : new Stmt.Yield(site, expressions.lower(exit.getExpression(), yielded));
    }

    Stmt.Switch choice(CtAbstractSwitch<?> choice, Site site, Type result) {
        Type outer = yielded;
        Expr selector = expressions.lower(choice.getSelector());
        yielded = result;
        List<Stmt.Case> cases = new ArrayList<>();
        for (CtCase<?> branch : choice.getCases()) {
            cases.add(new Stmt.Case(
                    Sites.of(model.of(branch).span()),
                    expressions.lowerAll(branch.getCaseExpressions(), selector.type()),
                    branch.getIncludesDefault(),
                    expressions.lowerIfPresent(branch.getGuard()),
                    lowerAll(branch.getStatements()),
                    branch.getCaseKind() == CaseKind.ARROW));
        }
        yielded = outer;
        return new Stmt.Switch(site, selector, cases);
    }
}
