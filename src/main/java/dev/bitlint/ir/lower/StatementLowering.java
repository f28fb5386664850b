package dev.bitlint.ir.lower;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.source.Bindings;
import dev.bitlint.source.FieldSymbol;
import dev.bitlint.source.Position;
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
import spoon.reflect.code.CtInvocation;
import spoon.reflect.code.CtLambda;
import spoon.reflect.code.CtLocalVariable;
import spoon.reflect.code.CtLoop;
import spoon.reflect.code.CtResource;
import spoon.reflect.code.CtReturn;
import spoon.reflect.code.CtStatement;
import spoon.reflect.code.CtSwitch;
import spoon.reflect.code.CtSynchronized;
import spoon.reflect.code.CtThrow;
import spoon.reflect.code.CtTry;
import spoon.reflect.code.CtTryWithResource;
import spoon.reflect.code.CtWhile;
import spoon.reflect.code.CtYieldStatement;
import spoon.reflect.declaration.CtAnnotationMethod;
import spoon.reflect.declaration.CtConstructor;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.declaration.CtEnum;
import spoon.reflect.declaration.CtExecutable;
import spoon.reflect.declaration.CtField;
import spoon.reflect.declaration.CtMethod;
import spoon.reflect.declaration.CtRecord;
import spoon.reflect.declaration.CtType;
import spoon.reflect.declaration.CtTypeMember;

/** Lowers the statements of one routine. */
final class StatementLowering {
    private final Program program;
    private final Locals locals;
    private final ExpressionLowering expressions;
    private Type returned = Type.VOID;
    private Type yielded = Type.VOID;

    StatementLowering(Program program, Locals locals) {
        this.program = program;
        this.locals = locals;
        expressions = new ExpressionLowering(program, locals, this);
    }

    List<Local> parameters(CtElement member) {
        List<Local> parameters = new ArrayList<>();
        if (member instanceof CtExecutable<?> code) {
            code.getParameters().forEach(parameter -> parameters.add(locals.of(parameter, parameter)));
        }
        return parameters;
    }

    Type resultOf(CtElement member) {
        if (member instanceof CtMethod<?> method) {
            return program.type(method.getType());
        }
        return member instanceof CtExpression<?> value ? program.type(Bindings.resultOf(value)) : Type.VOID;
    }

    /** The code of a member, or an annotation's value. */
    Stmt.Block member(CtElement member) {
        Type outer = returned;
        returned = resultOf(member);
        Stmt code;
        if (member instanceof CtField<?> field) {
            code = initialization(field);
        } else if (member instanceof CtAnnotationMethod<?> element) {
            code = result(element.getDefaultExpression(), resultOf(element.getDefaultExpression()));
        } else if (member instanceof CtExpression<?> value) {
            code = result(value, returned);
        } else {
            code = lower(((CtExecutable<?>) member).getBody());
        }
        returned = outer;
        return code instanceof Stmt.Block block
                ? block
                : new Stmt.Block(
                        new Site(member, code.site().start(), code.site().end()), List.of(code), false);
    }

    private Stmt initialization(CtField<?> declaration) {
        FieldSymbol symbol = Bindings.fieldOf(declaration);
        Field field = symbol != null
                ? program.field(symbol)
                : program.unresolvedField(declaration.getSimpleName(), Type.UNKNOWN);
        Site name = Sites.of(declaration);
        Position value = Position.of(declaration.getDefaultExpression());
        Site whole = new Site(declaration, Math.min(name.start(), value.start()), value.end());
        Expr target = new Expr.FieldAccess(name, field.type(), null, field);
        return new Stmt.Evaluate(
                whole,
                new Expr.Assign(
                        Sites.copy(whole),
                        Expr.Assign.Form.PLAIN,
                        target,
                        expressions.lower(declaration.getDefaultExpression(), field.type())));
    }

    Stmt lambda(CtLambda<?> code) {
        Type outer = returned;
        returned = resultOf(code);
        Stmt body = code.getExpression() == null ? lower(code.getBody()) : result(code.getExpression(), returned);
        returned = outer;
        return body;
    }

    private Stmt result(CtExpression<?> expression, Type wanted) {
        Expr value = expressions.lower(expression, wanted);
        boolean isVoid = wanted.is(Type.Kind.VOID) || value.type().is(Type.Kind.VOID);
        return isVoid ? new Stmt.Evaluate(Sites.around(value), value) : new Stmt.Return(Sites.around(value), value);
    }

    /** One for each member of a local or anonymous class that has code. */
    List<Expr> closures(CtType<?> type) {
        List<CtTypeMember> members =
                new ArrayList<>(type instanceof CtEnum<?> choices ? choices.getEnumValues() : List.of());
        members.addAll(type.getTypeMembers());
        List<Expr> closures = new ArrayList<>();
        for (CtTypeMember member : members) {
            boolean hasCode = member instanceof CtField<?> field
                    ? field.getDefaultExpression() != null
                    : member instanceof CtExecutable<?> code
                            && code.getBody() != null
                            && (!code.isImplicit() || (code instanceof CtConstructor && type instanceof CtRecord));
            if (member instanceof CtType<?> nested) {
                closures.addAll(closures(nested));
            } else if (hasCode) {
                List<Local> parameters = parameters(member);
                Stmt body = member(member);
                closures.add(new Expr.Closure(
                        new Site(member, body.site().start(), body.site().end()), Type.UNKNOWN, parameters, body));
            }
        }
        return closures;
    }

    private List<Stmt> lowerAll(List<CtStatement> statements) {
        List<Stmt> lowered = new ArrayList<>(statements.size());
        for (CtStatement statement : statements) {
            // An implicit call of the superclass's constructor has no operands.
            if (!(statement.isImplicit() && statement instanceof CtInvocation)) {
                lowered.add(lower(statement));
            }
        }
        return lowered;
    }

    private Stmt lower(CtStatement statement) {
        Site site = Sites.whole(statement);
        return statement.getLabel() == null
                ? unlabelled(statement, site)
                : new Stmt.Labeled(
                        site,
                        statement.getLabel(),
                        unlabelled(
                                statement,
                                new Site(
                                        statement, Position.of(statement).core().outerStart(), site.end())));
    }

    private Stmt unlabelled(CtStatement statement, Site site) {
        if (statement instanceof CtExpression<?> expression) {
            return new Stmt.Evaluate(site, expressions.lower(expression));
        } else if (statement instanceof CtLocalVariable<?> variable) {
            return declaration(variable, site);
        } else if (statement instanceof CtBlock<?> block) {
            // Spoon puts a block around every branch and loop body.
            return block.isImplicit()
                    ? lower(block.getStatement(0))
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
            Stmt body = body(attempt);
            List<Stmt> handlers = attempt.getCatchers().stream()
                    .map(handler -> lower(handler.getBody()))
                    .toList();
            return new Stmt.Try(site, body, handlers, lowerIfPresent(attempt.getFinalizer()));
        } else if (statement instanceof CtSynchronized guarded) {
            Expr lock = expressions.lower(guarded.getExpression());
            return new Stmt.Block(
                    site, List.of(new Stmt.Evaluate(Sites.around(lock), lock), lower(guarded.getBlock())), true);
        } else if (statement instanceof CtType<?> type) {
            return new Stmt.Evaluate(site, new Expr.Opaque(Sites.copy(site), Type.VOID, closures(type)));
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

    /** Its resources are declared at its start. */
    private Stmt body(CtTry attempt) {
        List<Stmt> statements = new ArrayList<>();
        if (attempt instanceof CtTryWithResource opening) {
            for (CtResource<?> resource : opening.getResources()) {
                if (resource instanceof CtLocalVariable<?> variable) {
                    statements.add(lower(variable));
                }
            }
        }
        Position block = Position.of(attempt.getBody());
        int start =
                statements.isEmpty() ? block.start() : statements.get(0).site().start();
        statements.addAll(lowerAll(attempt.getBody().getStatements()));
        return new Stmt.Block(new Site(attempt.getBody(), start, block.end()), statements, false);
    }

    private Stmt declaration(CtLocalVariable<?> variable, Site site) {
        Expr value = expressions.lowerIfPresent(variable.getDefaultExpression());
        Local local = value != null
                        && variable.isInferred()
                        && program.type(variable.getType()).isUnknown()
                ? locals.add(variable, value.type())
                : locals.of(variable, variable);
        return new Stmt.Declare(site, local, value == null ? null : Types.convert(value, local.type()));
    }

    private Stmt loop(CtLoop loop, Site site) {
        if (loop instanceof CtFor counted) {
            List<Stmt> setup = lowerAll(counted.getForInit());
            Expr condition = expressions.lowerIfPresent(counted.getExpression());
            return new Stmt.Loop(site, setup, condition, lower(loop.getBody()), lowerAll(counted.getForUpdate()), true);
        } else if (loop instanceof CtForEach each) {
            Local local = locals.of(each.getVariable(), each.getVariable());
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
                    Sites.of(branch),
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
