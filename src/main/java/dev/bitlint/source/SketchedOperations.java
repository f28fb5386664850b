package dev.bitlint.source;

import dev.bitlint.source.Sketch.Kind;
import dev.bitlint.source.files.DottedNames;
import dev.bitlint.source.sieve.Construct;
import dev.bitlint.source.sieve.Outline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.BinaryExpression;
import org.eclipse.jdt.internal.compiler.ast.CaseStatement;
import org.eclipse.jdt.internal.compiler.ast.CastExpression;
import org.eclipse.jdt.internal.compiler.ast.CompoundAssignment;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.FunctionalExpression;
import org.eclipse.jdt.internal.compiler.ast.IntLiteral;
import org.eclipse.jdt.internal.compiler.ast.Invocation;
import org.eclipse.jdt.internal.compiler.ast.Literal;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.ast.OperatorExpression;
import org.eclipse.jdt.internal.compiler.ast.OperatorIds;
import org.eclipse.jdt.internal.compiler.ast.PostfixExpression;
import org.eclipse.jdt.internal.compiler.ast.PrefixExpression;
import org.eclipse.jdt.internal.compiler.ast.Reference;
import org.eclipse.jdt.internal.compiler.ast.SwitchStatement;
import org.eclipse.jdt.internal.compiler.ast.UnaryExpression;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeConstants;
import org.eclipse.jdt.internal.compiler.lookup.TypeIds;
import org.jspecify.annotations.Nullable;

/**
 * Gathers a member's operations, with the conversions that Java's rules add to them. It gives up where a value of unknown
 * type may be used as a number, since the model then works out types that the compiler does not.
 */
final class SketchedOperations {
    private final class Call implements Sketch.Callee {
        private final MethodBinding method;
        private final int arguments;

        Call(MethodBinding method, int arguments) {
            this.method = method;
            this.arguments = arguments;
        }

        @Override
        public String name() {
            return new String(method.selector);
        }

        @Override
        public String owner() {
            return symbols.types().of(method.declaringClass);
        }

        @Override
        public int arguments() {
            return arguments;
        }

        @Override
        public boolean isFinal() {
            return Modifiers.of(method.original()).isFinal();
        }

        @Override
        public boolean hasIntegerParameter() {
            for (TypeBinding parameter : method.original().parameters) {
                if (parameter.isBaseType() && kindOf(parameter).bits() > 0) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public Optional<Outline.Stretch> tokens() {
            return method instanceof Lombok.Getter
                    ? Optional.empty()
                    : symbols.method(method).code().map(Member::tokens);
        }
    }

    private record UnboundCall(String name, int arguments) implements Sketch.Callee {
        @Override
        public String owner() {
            return DottedNames.UNKNOWN;
        }

        @Override
        public boolean isFinal() {
            return false;
        }

        @Override
        public boolean hasIntegerParameter() {
            return false;
        }

        @Override
        public Optional<Outline.Stretch> tokens() {
            return Optional.empty();
        }
    }

    private final Symbols symbols;
    private final List<Sketch.Operation> found = new ArrayList<>();
    private boolean isResolved = true;

    SketchedOperations(Symbols symbols) {
        this.symbols = symbols;
    }

    Sketch toSketch() {
        return new Sketch(isResolved, found);
    }

    void giveUp() {
        isResolved = false;
    }

    void add(Construct construct, Expression node, Expression first) {
        add(construct, node, kindOf(node), kindOf(first), List.of());
    }

    private Kind knownKindOf(Expression node) {
        Kind kind = kindOf(node);
        if (kind == Kind.ANY) {
            giveUp();
        }
        return kind;
    }

    private void add(Construct construct, ASTNode node, Kind kind, Kind from, List<Long> constants) {
        found.add(new Sketch.Operation(construct, node.sourceStart, node.sourceEnd, kind, from, constants, null));
    }

    void loop(ASTNode loop) {
        add(Construct.LOOP, loop, Kind.VOID, Kind.ANY, List.of());
    }

    void exit(ASTNode returned) {
        add(Construct.RETURN, returned, Kind.VOID, Kind.ANY, List.of());
    }

    void choice(SwitchStatement choice) {
        add(Construct.SWITCH, choice, Kind.ANY, knownKindOf(choice.expression), List.of());
        for (CaseStatement branch : Nodes.listOf(choice.cases)) {
            for (Expression label : Nodes.listOf(branch == null ? null : branch.constantExpressions)) {
                convert(label, choice.expression.resolvedType);
            }
        }
    }

    void operand(Expression node) {
        Kind kind = node instanceof Literal ? knownKindOf(node) : kindOf(node);
        List<Long> value = constantsAmong(node, null);
        if (!value.isEmpty()) {
            add(Construct.CONSTANT, node, kind, Kind.ANY, value);
            if (node instanceof Literal && value.get(0) < 0) {
                add(Construct.WRAPPED_LITERAL, node, kind, Kind.ANY, value);
            }
        }
    }

    /** An initialiser assigns to its field, which may be a constant. */
    void field(FieldDeclaration node) {
        if (node.binding != null && Constants.valueOf(node.binding.constant()) instanceof Long value) {
            add(Construct.CONSTANT, node, kindOf(node.binding.type), Kind.ANY, List.of(value));
        }
    }

    void unary(UnaryExpression node) {
        if ((node.bits & ASTNode.OperatorMASK) >> ASTNode.OperatorSHIFT == OperatorIds.NOT) {
            return;
        }
        convert(node.expression, knownKindOf(node));
        if (node.expression instanceof Literal && Constants.valueOf(node.constant) instanceof Long value) {
            add(Construct.CONSTANT, node, kindOf(node), Kind.ANY, List.of(value));
        }
    }

    void cast(CastExpression node) {
        Kind kind = kindOf(node.type.resolvedType);
        Kind from = kind.isNumeric() ? knownKindOf(node.expression) : kindOf(node.expression);
        if (node.type.resolvedType == null) {
            giveUp();
        }
        add(Construct.CAST, node, kind, from, constantsAmong(node.expression, null));
    }

    void binary(BinaryExpression node, Expression left, Expression right) {
        Construct operator = constructOf((node.bits & ASTNode.OperatorMASK) >> ASTNode.OperatorSHIFT);
        operation(operator, node, left, right, kindOf(node), kindOf(right));
    }

    void compound(CompoundAssignment node) {
        // All increments share one literal, which is never resolved.
        Kind operand = node.expression instanceof IntLiteral ? Kind.INT : kindOf(node.expression);
        Kind target = kindOf(node.lhs);
        Construct operator = constructOf(node.operator);
        Kind result = promoted(target, isShift(operator) ? Kind.INT : operand);
        operation(operator, node, node.lhs, node.expression, result, operand);
        if (node instanceof PrefixExpression || node instanceof PostfixExpression) {
            add(Construct.CONSTANT, node, Kind.INT, Kind.ANY, List.of(1L));
        }
        if (target.isNumeric() && target != result) {
            add(Construct.CAST, node, target, result, List.of());
        }
    }

    private void operation(
            Construct operator, Expression node, Expression left, Expression right, Kind result, Kind rightKind) {
        Kind leftKind = kindOf(left);
        if (leftKind.isNumeric() && rightKind.isNumeric()) {
            Kind common = promoted(leftKind, isShift(operator) ? Kind.INT : rightKind);
            add(operator, node, result, common, constantsAmong(left, right));
            convert(left, leftKind, common);
            convert(right, rightKind, isShift(operator) ? promoted(rightKind, Kind.INT) : common);
        } else if (leftKind == Kind.BOOLEAN || rightKind == Kind.BOOLEAN) {
            add(operator, node, Kind.BOOLEAN, leftKind, List.of());
        } else if (operator == Construct.CONDITIONAL_AND || operator == Construct.CONDITIONAL_OR) {
            add(operator, node, Kind.BOOLEAN, Kind.ANY, List.of());
        } else if (!isOnReferences(operator, left, right)) {
            giveUp();
        }
    }

    private static boolean isOnReferences(Construct operator, Expression left, Expression right) {
        if (operator == Construct.ADD) {
            return isString(right) || isString(left);
        }
        return (operator == Construct.EQUAL || operator == Construct.NOT_EQUAL)
                && !isPrimitive(left)
                && !isPrimitive(right)
                && !mayBeUnboxed(left, right)
                && !mayBeUnboxed(right, left)
                && !(left instanceof OperatorExpression && left.resolvedType == null)
                && !(right instanceof OperatorExpression && right.resolvedType == null)
                && (left.resolvedType != null || right.resolvedType != null);
    }

    /** A contract may give the other side a primitive type. */
    private static boolean mayBeUnboxed(Expression box, Expression other) {
        return other.resolvedType == null && kindOf(box).isNumeric();
    }

    /** The compiler has no type for a concatenation with an operand of unknown type. */
    private static boolean isString(Expression node) {
        return node.resolvedType == null
                ? node instanceof BinaryExpression sum && (isString(sum.right) || isString(sum.left))
                : node.resolvedType.id == TypeIds.T_JavaLangString;
    }

    void call(Invocation call, ASTNode node, @Nullable TypeBinding result) {
        List<Expression> arguments = Nodes.listOf(call.arguments());
        MethodBinding method =
                node instanceof MessageSend ? call.binding() : Callees.constructor(call.binding(), arguments);
        if (method == null || !method.isValidBinding()) {
            String name = new String(node instanceof MessageSend send ? send.selector : TypeConstants.INIT);
            found.add(new Sketch.Operation(
                    Construct.CALL,
                    node.sourceStart,
                    node.sourceEnd,
                    kindOf(result),
                    Kind.ANY,
                    List.of(),
                    new UnboundCall(name, arguments.size())));
            return;
        }
        int fixed = method.parameters.length - (method.isVarargs() ? 1 : 0);
        if (arguments.size() < fixed || (arguments.size() > fixed && !method.isVarargs())) {
            giveUp();
            return;
        }
        Kind first = Kind.VOID;
        for (int at = arguments.size() - 1; at >= 0; at--) {
            Kind given = kindOf(arguments.get(at));
            Kind wanted = at < fixed
                    ? kindOf(method.parameters[at])
                    : given.isNumeric() || given == Kind.ANY
                            ? kindOf(method.parameters[fixed].leafComponentType())
                            : given;
            convert(arguments.get(at), given, wanted);
            first = wanted.isNumeric() ? wanted : given;
        }
        found.add(new Sketch.Operation(
                Construct.CALL,
                node.sourceStart,
                node.sourceEnd,
                kindOf(result),
                first,
                List.of(),
                new Call(method, arguments.size())));
    }

    void convert(@Nullable Expression value, @Nullable TypeBinding wanted) {
        if (value != null && wanted == null && (kindOf(value).isNumeric() || value.resolvedType == null)) {
            giveUp();
        } else if (value != null) {
            convert(value, kindOf(wanted));
        }
    }

    private void convert(Expression value, Kind wanted) {
        if (wanted.isNumeric()) {
            convert(value, kindOf(value), wanted);
        }
    }

    private void convert(Expression value, Kind given, Kind wanted) {
        if (wanted.isNumeric() && value.resolvedType == null) {
            giveUp();
        } else if (wanted.isNumeric() && wanted != given) {
            add(Construct.CONVERSION, value, wanted, given, constantsAmong(value, null));
        }
    }

    private static List<Long> constantsAmong(Expression first, @Nullable Expression second) {
        Long one = constantOf(first);
        Long other = second == null ? null : constantOf(second);
        if (one == null) {
            return other == null ? List.of() : List.of(other);
        }
        return other == null ? List.of(one) : List.of(one, other);
    }

    private static @Nullable Long constantOf(Expression node) {
        FieldBinding field = node instanceof Reference name ? name.lastFieldBinding() : null;
        Object value = field != null && field.isValidBinding()
                ? Constants.valueOf(field.constant())
                : node instanceof Literal ? Constants.valueOf(node.constant) : null;
        return value instanceof Long number ? number : null;
    }

    private static boolean isPrimitive(Expression node) {
        return node.resolvedType != null && node.resolvedType.isPrimitiveType();
    }

    private static boolean isShift(Construct operator) {
        return operator == Construct.SHIFT_LEFT
                || operator == Construct.SHIFT_RIGHT
                || operator == Construct.SHIFT_RIGHT_UNSIGNED;
    }

    private static Kind promoted(Kind left, Kind right) {
        Kind wider = left.compareTo(right) > 0 ? left : right;
        return wider.compareTo(Kind.INT) < 0 ? Kind.INT : wider;
    }

    private static Kind kindOf(Expression node) {
        return node instanceof FunctionalExpression ? Kind.ANY : kindOf(node.resolvedType);
    }

    private static Kind kindOf(@Nullable TypeBinding type) {
        if (type == null || !(type.isBaseType() || TypeNames.isResolved(type))) {
            return Kind.ANY;
        }
        return type.isArrayType()
                ? Kind.ARRAY
                : switch (type.erasure().id) {
                    case TypeIds.T_boolean, TypeIds.T_JavaLangBoolean -> Kind.BOOLEAN;
                    case TypeIds.T_byte, TypeIds.T_JavaLangByte -> Kind.BYTE;
                    case TypeIds.T_short, TypeIds.T_JavaLangShort -> Kind.SHORT;
                    case TypeIds.T_char, TypeIds.T_JavaLangCharacter -> Kind.CHAR;
                    case TypeIds.T_int, TypeIds.T_JavaLangInteger -> Kind.INT;
                    case TypeIds.T_long, TypeIds.T_JavaLangLong -> Kind.LONG;
                    case TypeIds.T_float, TypeIds.T_JavaLangFloat -> Kind.FLOAT;
                    case TypeIds.T_double, TypeIds.T_JavaLangDouble -> Kind.DOUBLE;
                    case TypeIds.T_void -> Kind.VOID;
                    case TypeIds.T_null -> Kind.ANY;
                    default -> Kind.OBJECT;
                };
    }

    private static Construct constructOf(int operator) {
        return switch (operator) {
            case OperatorIds.MULTIPLY -> Construct.MULTIPLY;
            case OperatorIds.DIVIDE -> Construct.DIVIDE;
            case OperatorIds.REMAINDER -> Construct.REMAINDER;
            case OperatorIds.PLUS -> Construct.ADD;
            case OperatorIds.MINUS -> Construct.SUBTRACT;
            case OperatorIds.LEFT_SHIFT -> Construct.SHIFT_LEFT;
            case OperatorIds.RIGHT_SHIFT -> Construct.SHIFT_RIGHT;
            case OperatorIds.UNSIGNED_RIGHT_SHIFT -> Construct.SHIFT_RIGHT_UNSIGNED;
            case OperatorIds.LESS -> Construct.LESS;
            case OperatorIds.LESS_EQUAL -> Construct.LESS_OR_EQUAL;
            case OperatorIds.GREATER -> Construct.GREATER;
            case OperatorIds.GREATER_EQUAL -> Construct.GREATER_OR_EQUAL;
            case OperatorIds.EQUAL_EQUAL -> Construct.EQUAL;
            case OperatorIds.NOT_EQUAL -> Construct.NOT_EQUAL;
            case OperatorIds.AND -> Construct.AND;
            case OperatorIds.XOR -> Construct.XOR;
            case OperatorIds.OR -> Construct.OR;
            case OperatorIds.AND_AND -> Construct.CONDITIONAL_AND;
            case OperatorIds.OR_OR -> Construct.CONDITIONAL_OR;
            default -> throw new IllegalArgumentException("no binary operator: " + operator);
        };
    }
}
