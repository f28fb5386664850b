package dev.bitlint.ir.lower;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Type;
import dev.bitlint.source.Bindings;
import dev.bitlint.source.FieldSymbol;
import dev.bitlint.source.MethodSymbol;
import dev.bitlint.source.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.BinaryOperatorKind;
import spoon.reflect.code.CtAbstractInvocation;
import spoon.reflect.code.CtArrayAccess;
import spoon.reflect.code.CtAssignment;
import spoon.reflect.code.CtBinaryOperator;
import spoon.reflect.code.CtConditional;
import spoon.reflect.code.CtConstructorCall;
import spoon.reflect.code.CtExecutableReferenceExpression;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtFieldAccess;
import spoon.reflect.code.CtInvocation;
import spoon.reflect.code.CtLambda;
import spoon.reflect.code.CtLiteral;
import spoon.reflect.code.CtNewArray;
import spoon.reflect.code.CtNewClass;
import spoon.reflect.code.CtOperatorAssignment;
import spoon.reflect.code.CtSuperAccess;
import spoon.reflect.code.CtSwitchExpression;
import spoon.reflect.code.CtThisAccess;
import spoon.reflect.code.CtTypeAccess;
import spoon.reflect.code.CtUnaryOperator;
import spoon.reflect.code.CtVariableAccess;
import spoon.reflect.code.UnaryOperatorKind;
import spoon.reflect.declaration.CtAnnotation;
import spoon.reflect.reference.CtExecutableReference;
import spoon.reflect.reference.CtFieldReference;
import spoon.reflect.reference.CtTypeReference;

/** Lowers the expressions of one routine. */
final class ExpressionLowering {
    private final Program program;
    private final Locals locals;
    private final StatementLowering statements;

    ExpressionLowering(Program program, Locals locals, StatementLowering statements) {
        this.program = program;
        this.locals = locals;
        this.statements = statements;
    }

    Expr lower(CtExpression<?> expression, Type wanted) {
        return Types.convert(lower(expression), wanted);
    }

    Expr lower(CtExpression<?> expression) {
        Expr lowered = uncast(expression, Sites.of(expression));
        List<CtTypeReference<?>> casts = expression.getTypeCasts();
        for (int i = casts.size() - 1; i >= 0; i--) {
            Site site = Sites.of(expression, Position.of(casts.get(i)).core());
            lowered = new Expr.Cast(site, program.type(casts.get(i)), lowered, true);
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

    private Expr uncast(CtExpression<?> expression, Site site) {
        if (expression instanceof CtVariableAccess<?> access) {
            return access instanceof CtFieldAccess<?> field
                    ? field(field, site)
                    : access instanceof CtSuperAccess<?>
                            ? opaque(site, access, List.of())
                            : new Expr.LocalAccess(
                                    site, locals.of(access.getVariable().getDeclaration(), access));
        } else if (expression instanceof CtLiteral<?> literal) {
            return literal(literal, site);
        } else if (expression instanceof CtBinaryOperator<?> binary) {
            Expr left = lower(binary.getLeftHandOperand());
            return binary.getKind() == BinaryOperatorKind.INSTANCEOF
                    ? new Expr.Opaque(site, Type.BOOLEAN, List.of(left))
                    : Operations.binary(
                            site, Operations.operator(binary.getKind()), left, lower(binary.getRightHandOperand()));
        } else if (expression instanceof CtInvocation<?> call) {
            return call(call, call.getExecutable().isConstructor() ? null : call.getTarget(), site);
        } else if (expression instanceof CtAssignment<?, ?> assignment) {
            return assignment(assignment, site);
        } else if (expression instanceof CtUnaryOperator<?> unary) {
            return unary(unary.getKind(), lower(unary.getOperand()), site);
        } else if (expression instanceof CtArrayAccess<?, ?> access) {
            Expr array = lower(access.getTarget());
            return new Expr.ArrayAccess(
                    site, elementOf(array.type()), array, lower(access.getIndexExpression(), Type.INT));
        } else if (expression instanceof CtConstructorCall<?> call) {
            return allocation(call, site);
        }
        Type type = program.type(expression.getType());
        if (expression instanceof CtConditional<?> conditional) {
            return conditional(conditional, site, type);
        } else if (expression instanceof CtNewArray<?> array) {
            List<Expr> lengths = lowerAll(array.getDimensionExpressions(), Type.INT);
            return new Expr.NewArray(site, type, lengths, lowerAll(array.getElements(), elementOf(type)));
        } else if (expression instanceof CtLambda<?> lambda) {
            return new Expr.Closure(site, Type.UNKNOWN, statements.parameters(lambda), statements.lambda(lambda));
        } else if (expression instanceof CtSwitchExpression<?, ?> choice) {
            return new Expr.Switch(site, type, statements.choice(choice, Sites.copy(site), type));
        }
        List<Expr> operands = new ArrayList<>();
        if (expression instanceof CtExecutableReferenceExpression<?, ?> reference
                && !(reference.getTarget() instanceof CtTypeAccess)) {
            operands.add(lower(reference.getTarget()));
        } else if (expression instanceof CtAnnotation<?> annotation) {
            annotation
                    .getValues()
                    .values()
                    .forEach(value -> operands.add(lower(value, program.type(Bindings.resultOf(value)))));
            operands.sort(Comparator.comparingInt(operand -> operand.site().start()));
        }
        return opaque(site, expression, operands);
    }

    private Expr opaque(Site site, CtExpression<?> expression, List<Expr> operands) {
        return new Expr.Opaque(site, program.type(expression.getType()), operands);
    }

    private Expr literal(CtLiteral<?> literal, Site site) {
        Type type = program.type(literal.getType());
        Object value = literal.getValue();
        if (value instanceof Character letter) {
            value = (long) letter;
        } else if (value instanceof Number number) {
            value = type.isFloating() ? (Object) number.doubleValue() : (Object) number.longValue();
        }
        // A number that is out of range has no value.
        return value == null && type.isNumeric()
                ? opaque(site, literal, List.of())
                : new Expr.Literal(site, type, value);
    }

    private static Type elementOf(Type array) {
        return Objects.requireNonNullElse(array.element(), Type.UNKNOWN);
    }

    /** Null unless the member belongs to an object that the code has to compute. */
    private @Nullable Expr target(@Nullable CtExpression<?> target, boolean isStatic) {
        boolean isSelf = (target instanceof CtThisAccess || target instanceof CtSuperAccess)
                && target.getTypeCasts().isEmpty();
        return target == null || isStatic || isSelf || target instanceof CtTypeAccess ? null : lower(target);
    }

    private Type ownerOfUnresolved(@Nullable CtTypeReference<?> named, @Nullable Expr target) {
        return named != null || target == null ? program.type(named) : target.type();
    }

    private Expr field(CtFieldAccess<?> access, Site site) {
        CtFieldReference<?> field = access.getVariable();
        Type type = program.type(field.getType());
        if (field.getSimpleName().equals("class")) {
            return new Expr.Literal(site, type, program.type(((CtTypeAccess<?>) access.getTarget()).getAccessedType()));
        }
        Expr target = target(access.getTarget(), field.isStatic());
        if (target != null && target.type().is(Type.Kind.ARRAY)) {
            return new Expr.ArrayLength(site, target);
        }
        FieldSymbol symbol = Bindings.fieldOf(field);
        return new Expr.FieldAccess(
                site,
                type,
                target,
                symbol != null
                        ? program.field(symbol)
                        : program.unresolvedField(
                                field.getSimpleName(), ownerOfUnresolved(field.getDeclaringType(), target)));
    }

    private Expr allocation(CtConstructorCall<?> call, Site site) {
        if (call.getTarget() == null && !(call instanceof CtNewClass)) {
            return call(call, null, site);
        }
        List<Expr> parts = new ArrayList<>();
        if (call.getTarget() != null) {
            parts.add(lower(call.getTarget()));
        }
        parts.add(call(call, null, new Site(call, site.start(), site.end())));
        if (call instanceof CtNewClass<?> subclass) {
            parts.addAll(statements.closures(subclass.getAnonymousClass()));
        }
        return opaque(site, call, parts);
    }

    private Expr call(CtAbstractInvocation<?> call, @Nullable CtExpression<?> receiver, Site site) {
        CtExecutableReference<?> callee = call.getExecutable();
        Type type = call instanceof CtInvocation && callee.isConstructor() ? Type.VOID : program.type(callee.getType());
        Expr target = target(receiver, callee.isStatic());
        FieldSymbol field = Bindings.fieldOf(callee);
        if (field != null) {
            return new Expr.FieldAccess(site, type, target, program.field(field));
        }
        MethodSymbol symbol = Bindings.methodOf(callee);
        Method method = symbol != null
                ? program.method(symbol)
                : new UnresolvedMember(callee.getSimpleName(), ownerOfUnresolved(callee.getDeclaringType(), target));
        List<Type> parameters = method.parameterTypes();
        int fixed = parameters.size() - (symbol != null && symbol.isVarargs() ? 1 : 0);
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
        return program.typed(new Expr.Call(site, type, target, method, arguments));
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
                site,
                form,
                operator,
                target,
                new Expr.Literal(new Site(site.element(), start, start + 2), Type.INT, 1L));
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
