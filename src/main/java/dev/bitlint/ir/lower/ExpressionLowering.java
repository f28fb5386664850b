package dev.bitlint.ir.lower;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Type;
import dev.bitlint.source.MethodSymbol;
import dev.bitlint.source.Model;
import dev.bitlint.source.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtArrayAccess;
import spoon.reflect.code.CtAssignment;
import spoon.reflect.code.CtBinaryOperator;
import spoon.reflect.code.CtConditional;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtFieldRead;
import spoon.reflect.code.CtInvocation;
import spoon.reflect.code.CtLambda;
import spoon.reflect.code.CtLiteral;
import spoon.reflect.code.CtNewArray;
import spoon.reflect.code.CtOperatorAssignment;
import spoon.reflect.code.CtSwitchExpression;
import spoon.reflect.code.CtUnaryOperator;
import spoon.reflect.code.UnaryOperatorKind;

/** Lowers the expressions of one routine. */
final class ExpressionLowering {
    private final Model model;
    private final Program program;
    private final Locals locals;
    private final StatementLowering statements;

    ExpressionLowering(Model model, Program program, Locals locals, StatementLowering statements) {
        this.model = model;
        this.program = program;
        this.locals = locals;
        this.statements = statements;
    }

    Expr lower(CtExpression<?> expression, Type wanted) {
        return Types.convert(lower(expression), wanted);
    }

    Expr lower(CtExpression<?> expression) {
        Model.Facts facts = model.of(expression);
        Expr lowered = uncast(expression, facts, Sites.of(facts.span()), program.type(facts.type()));
        for (int i = facts.casts().size() - 1; i >= 0; i--) {
            Model.Cast cast = facts.casts().get(i);
            lowered = new Expr.Cast(Sites.of(cast.span()), program.type(cast.type()), lowered, true);
        }
        return lowered;
    }

    @Nullable
    Expr lowerIfPresent(@Nullable CtExpression<?> expression) {
        return expression == null ? null : lower(expression);
    }

    List<Expr> lowerAll(List<? extends CtExpression<?>> expressions, Type wanted) {
        List<Expr> lowered = new ArrayList<>(expressions.size());
        for (CtExpression<?> expression : expressions) {
            lowered.add(lower(expression, wanted));
        }
        return lowered;
    }

    private Expr uncast(CtExpression<?> expression, Model.Facts facts, Site site, Type type) {
        if (facts.symbol() instanceof Symbol.Local) {
            return new Expr.LocalAccess(site, locals.of(facts));
        } else if (expression instanceof CtLiteral<?> literal) {
            Object value = literal.getValue();
            return new Expr.Literal(
                    site, type, value instanceof Model.ClassLiteral named ? program.type(named.type()) : value);
        } else if (expression instanceof CtInvocation<?> call) {
            return call(call, facts.symbol(), site, type);
        } else if (expression instanceof CtFieldRead<?> access) {
            return field(lowerIfPresent(access.getTarget()), Objects.requireNonNull(facts.symbol()), site, type);
        } else if (expression instanceof CtBinaryOperator<?> binary) {
            Operator operator = Operations.operator(binary.getKind());
            return Operations.binary(
                    site, operator, lower(binary.getLeftHandOperand()), lower(binary.getRightHandOperand()));
        } else if (expression instanceof CtAssignment<?, ?> assignment) {
            return assignment(assignment, site);
        } else if (expression instanceof CtUnaryOperator<?> unary) {
            return unary(unary.getKind(), lower(unary.getOperand()), site);
        } else if (expression instanceof CtArrayAccess<?, ?> access) {
            Expr array = lower(access.getTarget());
            return new Expr.ArrayAccess(
                    site, elementOf(array.type()), array, lower(access.getIndexExpression(), Type.INT));
        } else if (expression instanceof CtConditional<?> conditional) {
            return conditional(conditional, site, type);
        } else if (expression instanceof CtNewArray<?> array) {
            List<Expr> lengths = lowerAll(array.getDimensionExpressions(), Type.INT);
            return new Expr.NewArray(site, type, lengths, lowerAll(array.getElements(), elementOf(type)));
        } else if (expression instanceof CtLambda<?> lambda) {
            return new Expr.Closure(site, Type.UNKNOWN, statements.parameters(lambda), statements.body(lambda));
        }
        return new Expr.Switch(
                site, type, statements.choice((CtSwitchExpression<?, ?>) expression, Sites.copy(site), type));
    }

    private static Type elementOf(Type array) {
        return Objects.requireNonNullElse(array.element(), Type.UNKNOWN);
    }

    private Expr field(@Nullable Expr target, Symbol symbol, Site site, Type type) {
        if (target != null && target.type().is(Type.Kind.ARRAY)) {
            return new Expr.ArrayLength(site, target);
        }
        return new Expr.FieldAccess(site, type, target, program.field(symbol, target));
    }

    private Expr call(CtInvocation<?> call, @Nullable Symbol symbol, Site site, Type type) {
        if (symbol == null) {
            return new Expr.Opaque(site, type, lowerAll(call.getArguments(), Type.UNKNOWN));
        }
        Expr target = lowerIfPresent(call.getTarget());
        Method method = program.method(symbol, target);
        List<Type> parameters = method.parameterTypes();
        int fixed = parameters.size() - (symbol instanceof MethodSymbol declared && declared.isVarargs() ? 1 : 0);
        List<Expr> arguments = new ArrayList<>(call.getArguments().size());
        for (CtExpression<?> written : call.getArguments()) {
            Expr argument = lower(written);
            if (arguments.size() < fixed) {
                argument = Types.convert(argument, parameters.get(arguments.size()));
            } else if (fixed < parameters.size() && argument.type().isNumeric()) {
                argument = Types.convert(argument, elementOf(parameters.get(fixed)));
            }
            arguments.add(argument);
        }
        return new Expr.Call(site, type, target, method, arguments);
    }

    private Expr assignment(CtAssignment<?, ?> assignment, Site site) {
        Expr target = lower(assignment.getAssigned());
        if (assignment instanceof CtOperatorAssignment<?, ?> compound) {
            Operator operator = Operations.operator(compound.getKind());
            return Operations.compound(
                    site, Expr.Assign.Form.COMPOUND, operator, target, lower(compound.getAssignment()));
        }
        return new Expr.Assign(site, Expr.Assign.Form.PLAIN, target, lower(assignment.getAssignment(), target.type()));
    }

    private static Expr unary(UnaryOperatorKind kind, Expr operand, Site site) {
        return switch (kind) {
            case NOT -> new Expr.Unary(site, Type.BOOLEAN, Expr.Unary.Kind.NOT, operand);
            case POS -> arithmetic(Expr.Unary.Kind.PLUS, operand, site);
            case COMPL -> arithmetic(Expr.Unary.Kind.COMPLEMENT, operand, site);
            case NEG -> negation(operand, site);
            case PREINC -> increment(Expr.Assign.Form.PREFIX, Operator.ADD, operand, site);
            case PREDEC -> increment(Expr.Assign.Form.PREFIX, Operator.SUBTRACT, operand, site);
            case POSTINC -> increment(Expr.Assign.Form.POSTFIX, Operator.ADD, operand, site);
            case POSTDEC -> increment(Expr.Assign.Form.POSTFIX, Operator.SUBTRACT, operand, site);
        };
    }

    private static Expr arithmetic(Expr.Unary.Kind kind, Expr operand, Site site) {
        Type type = Types.promoted(operand.type());
        return new Expr.Unary(site, type, kind, Types.convert(operand, type));
    }

    private static Expr negation(Expr operand, Site site) {
        if (operand instanceof Expr.Literal literal
                && !literal.site().isBracketed()
                && !literal.type().is(Type.Kind.CHAR)) {
            if (literal.value() instanceof Long number) {
                return new Expr.Literal(
                        site, literal.type(), literal.type().is(Type.Kind.INT) ? (long) -number.intValue() : -number);
            }
            if (literal.value() instanceof Double number) {
                return new Expr.Literal(site, literal.type(), -number);
            }
        }
        return arithmetic(Expr.Unary.Kind.NEGATE, operand, site);
    }

    private static Expr increment(Expr.Assign.Form form, Operator operator, Expr target, Site site) {
        int start = form == Expr.Assign.Form.PREFIX ? site.start() : site.end() - 2;
        return Operations.compound(
                site, form, operator, target, new Expr.Literal(new Site(start, start + 2), Type.INT, 1L));
    }

    private Expr conditional(CtConditional<?> conditional, Site site, Type resolved) {
        Expr condition = lower(conditional.getCondition());
        Expr whenTrue = lower(conditional.getThenExpression());
        Expr whenFalse = lower(conditional.getElseExpression());
        Type type = resolved;
        if (type.isUnknown()) {
            type = whenTrue.type().equals(whenFalse.type())
                    ? whenTrue.type()
                    : Types.promoted(whenTrue.type(), whenFalse.type());
        }
        return new Expr.Conditional(
                site, type, condition, Types.convert(whenTrue, type), Types.convert(whenFalse, type));
    }
}
