package dev.bitlint.api;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.binary;
import static dev.bitlint.analysis.pattern.Patterns.node;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Contract;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import spoon.reflect.declaration.CtElement;

/**
 * The nodes of one kind that meet all of some conditions. A rule is shown only the nodes that it subscribes to, and a
 * member in which no subscription can match is not analysed.
 *
 * <p>A type that does not resolve meets every condition on types. Subscribe to all that the rule could report, however
 * it is spelt: an operand may come from a local, a field or a helper, and a helper's code is in another routine.
 *
 * <p>No token shows a widening, a constant or an unnamed call, so a subscription to those alone makes the engine resolve
 * every member. Say what else the rule needs there, such as an operator, a loop or a method's name.
 */
public record Subscription(Class<? extends Node> kind, List<Condition> conditions) {
    private static final Set<Type.Kind> INTEGRAL =
            Set.of(Type.Kind.BYTE, Type.Kind.SHORT, Type.Kind.CHAR, Type.Kind.INT, Type.Kind.LONG);
    private static final Set<Type.Kind> FLOATING = Set.of(Type.Kind.FLOAT, Type.Kind.DOUBLE);

    // The engine looks for one object's matches once, however many rules name it.
    private static final Subscription SHIFT = operator(Operator::isShift);
    private static final Subscription BIT_OPERATOR = operator(operator -> operator.isShift() || operator.isBitwise());
    private static final Subscription COMPARISON = operator(Operator::isComparison);
    private static final Subscription WIDENING = conversion().and(new Condition.Converts(Condition.Change.WIDENS));
    private static final Subscription NARROWING = conversion().and(new Condition.Converts(Condition.Change.NARROWS));
    private static final Subscription LOOP = node(Stmt.class).and(new Condition.IsLoop());

    public static Subscription node(Class<? extends Node> kind) {
        return new Subscription(kind, List.of());
    }

    /**
     * The node of each Spoon element of a kind; {@link Node#element} leads back to it. The engine cannot tell elements
     * before it has built them, so narrow this, as with {@link #inRoutineWith}.
     */
    public static Subscription element(Class<? extends CtElement> kind) {
        return node(Node.class).and(new Condition.IsElement(kind));
    }

    /** The body of a routine, for a rule that looks at each routine once. Narrow it with {@link #containing}. */
    public static Subscription routine() {
        return node(Stmt.Block.class).and(new Condition.IsBody());
    }

    /** One of these operators on integers, in a compound assignment or an increment too. */
    public static Subscription operator(Operator... operators) {
        return binary(INTEGRAL, operators);
    }

    public static Subscription operator(Predicate<Operator> test) {
        return operator(Arrays.stream(Operator.values()).filter(test).toArray(Operator[]::new));
    }

    public static Subscription floatingOperator(Operator... operators) {
        return binary(FLOATING, operators);
    }

    private static Subscription binary(Set<Type.Kind> operands, Operator... operators) {
        return node(Expr.Binary.class)
                .and(new Condition.HasOperator(EnumSet.copyOf(List.of(operators))))
                .and(new Condition.From(operands));
    }

    public static Subscription shift() {
        return SHIFT;
    }

    /** A shift, {@code &}, {@code |} or {@code ^} on integers. */
    public static Subscription bitOperator() {
        return BIT_OPERATOR;
    }

    /** A comparison of integers. */
    public static Subscription comparison() {
        return COMPARISON;
    }

    /** A conversion, written or not. Narrow it with {@link #from} and {@link #ofType}. */
    public static Subscription conversion() {
        return node(Expr.Cast.class);
    }

    public static Subscription widening() {
        return WIDENING;
    }

    /** A cast to a smaller integer, written or implied by {@code x op= y}. A constant that simply fits needs none. */
    public static Subscription narrowing() {
        return NARROWING;
    }

    /** A cast of a floating-point number to an integer. */
    public static Subscription truncation() {
        return conversion().and(new Condition.Converts(Condition.Change.TRUNCATES));
    }

    public static Subscription anyCall() {
        return node(Expr.Call.class);
    }

    public static Subscription call(String name, String... others) {
        List<String> names = new ArrayList<>(List.of(others));
        names.add(name);
        return anyCall().named(Set.copyOf(names)::contains);
    }

    /** An element that is read or assigned. */
    public static Subscription arrayAccess() {
        return node(Expr.ArrayAccess.class);
    }

    /** A loop of any form, for-each included. */
    public static Subscription loop() {
        return LOOP;
    }

    /** An integer literal or constant field with such a value. A minus sign belongs to its literal. */
    public static Subscription constant(LongPredicate value) {
        return node(Expr.class).and(new Condition.IsConstant(value));
    }

    /** An integer literal that is negative with no minus sign, as {@code 0x80000000} is. */
    public static Subscription wrappedLiteral() {
        return node(Expr.Literal.class).and(new Condition.IsWrappedLiteral());
    }

    /** For an expression, the type of its value. */
    public Subscription ofType(Type.Kind... kinds) {
        return and(new Condition.OfType(Set.of(kinds)));
    }

    public Subscription ofIntegralType() {
        return and(new Condition.OfType(INTEGRAL));
    }

    /** The type of a conversion's operand, of a left operand, of a switch's selector or of a call's first argument. */
    public Subscription from(Type.Kind... kinds) {
        return and(new Condition.From(Set.of(kinds)));
    }

    public Subscription fromIntegralType() {
        return and(new Condition.From(INTEGRAL));
    }

    /** The name of the method that is called, or of the variable that is declared, assigned or read. */
    public Subscription named(Predicate<String> name) {
        return and(new Condition.Named(name));
    }

    /** For a call, some method of its name has a contract that passes the test, in the project's table or the shipped one. */
    public Subscription namedInContract(Predicate<Contract> contract) {
        return and(new Condition.NamedInContract(contract));
    }

    /** For a call, nothing can override the method. It may be static or private, or a constructor. */
    public Subscription ofFinalMethod() {
        return and(new Condition.FinalCallee());
    }

    /** For a call, the qualified name of the type that declares the method. */
    public Subscription declaredBy(String... owners) {
        return and(new Condition.DeclaredBy(Set.of(owners)));
    }

    /** For a call, both bounds included. */
    public Subscription withArguments(int fewest, int most) {
        return and(new Condition.Arguments(fewest, most));
    }

    /** For a call, the method has a parameter of a primitive integral type. */
    public Subscription withIntegerParameter() {
        return and(new Condition.IntegerParameter());
    }

    /**
     * For a call, the method's code is in source, and one of these matches a node of it. A constructor without arguments
     * never counts. Put this last, as it builds that code.
     */
    public Subscription calling(Subscription... alternatives) {
        return and(new Condition.Calling(List.of(alternatives)));
    }

    /** Leaves out a conversion or an operator that has such a {@link #constant} as an operand. */
    public Subscription exceptOnConstant(LongPredicate value) {
        return and(new Condition.NoConstantOperand(value));
    }

    /** One of these matches the node itself or a node below it. */
    public Subscription containing(Subscription... alternatives) {
        return and(new Condition.Near(Condition.Relation.CONTAINING, List.of(alternatives)));
    }

    /** One of these matches the node itself or a node above it. */
    public Subscription within(Subscription... alternatives) {
        return and(new Condition.Near(Condition.Relation.WITHIN, List.of(alternatives)));
    }

    public Subscription inLoop() {
        return within(loop());
    }

    /** One of these matches any node of the same routine. */
    public Subscription inRoutineWith(Subscription... alternatives) {
        return and(new Condition.Near(Condition.Relation.SAME_ROUTINE, List.of(alternatives)));
    }

    public Subscription inRoutineNamed(Predicate<String> name) {
        return and(new Condition.InRoutineNamed(name));
    }

    /** The file has this identifier outside its imports, such as the name of an annotation on one of its fields. */
    public Subscription inFileMentioning(String identifier) {
        return and(new Condition.InFileMentioning(identifier));
    }

    private Subscription and(Condition condition) {
        List<Condition> more = new ArrayList<>(conditions);
        more.add(condition);
        return new Subscription(kind, List.copyOf(more));
    }
}
