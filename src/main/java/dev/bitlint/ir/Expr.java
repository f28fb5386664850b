package dev.bitlint.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. Wherever Java changes a number's kind, written or not, the tree has a {@link Cast}. */
public abstract sealed class Expr extends Node {
    private final Type type;

    private Expr(Site site, Type type) {
        super(site);
        this.type = type;
    }

    public final Type type() {
        return type;
    }

    /** Whether its type rests on an operand whose type does not resolve, and is merely implied by its use. */
    public boolean hasImpliedType() {
        if (this instanceof Binary binary && type().isIntegral()) {
            return binary.left().hasImpliedType()
                    || (!binary.operator().isShift() && binary.right().hasImpliedType());
        }
        return this instanceof Unary unary
                ? unary.operand().hasImpliedType()
                : this instanceof Cast cast && cast.isImplied();
    }

    /** This expression without the conversions that Java adds on its own. */
    public Expr written() {
        Expr inner = this;
        while (inner instanceof Cast cast && !cast.explicit()) {
            inner = cast.operand();
        }
        return inner;
    }

    /** This expression without the casts that make it wider, written or not. */
    public Expr unwidened() {
        return this instanceof Cast cast && cast.widens() ? cast.operand().unwidened() : this;
    }

    /** This expression without any cast. */
    public Expr uncast() {
        Expr inner = this;
        while (inner instanceof Cast cast) {
            inner = cast.operand();
        }
        return inner;
    }

    /** This expression together with all the casts around it. */
    public Expr withCasts() {
        Expr outer = this;
        while (outer.parent() instanceof Cast cast) {
            outer = cast;
        }
        return outer;
    }

    /**
     * Its value is a {@code Long} for every integral type, a {@code Double} for both floating ones, a {@code Boolean},
     *     a {@code String}, the {@link Type} of a class literal, or null. A minus sign belongs to its number
     */
    public static final class Literal extends Expr {
        private final @Nullable Object value;

        public Literal(Site site, Type type, @Nullable Object value) {
            super(site, type);
            this.value = value;
        }

        public @Nullable Object value() {
            return value;
        }

        /** Whether it is an integer that is written in base ten. */
        public boolean isDecimal() {
            return value instanceof Long && text().matches("-?[1-9].*");
        }

        /** Whether it is negative with no minus sign, since its digits set the sign bit. */
        public boolean isWrapped() {
            return value instanceof Long number && number < 0 && !text().startsWith("-");
        }
    }

    /** A local variable or a parameter, read or assigned. */
    public static final class LocalAccess extends Expr {
        private final Local local;

        public LocalAccess(Site site, Local local) {
            super(site, local.type());
            this.local = local;
        }

        public Local local() {
            return local;
        }

        /** Whether it names a parameter of its routine. Those of a lambda are none. */
        public boolean isParameter() {
            return routine().isParameter(local);
        }
    }

    /** The target is null for a static field and for one of {@code this} or an enclosing instance */
    public static final class FieldAccess extends Expr {
        private final @Nullable Expr target;
        private final Field field;

        public FieldAccess(Site site, Type type, @Nullable Expr target, Field field) {
            super(site, type);
            this.target = target;
            this.field = field;
        }

        public @Nullable Expr target() {
            return target;
        }

        public Field field() {
            return field;
        }

        @Override
        List<Node> parts() {
            return Children.of(target);
        }
    }

    public static final class ArrayAccess extends Expr {
        private final Expr array;
        private final Expr index;

        public ArrayAccess(Site site, Type type, Expr array, Expr index) {
            super(site, type);
            this.array = array;
            this.index = index;
        }

        public Expr array() {
            return array;
        }

        public Expr index() {
            return index;
        }

        @Override
        List<Expr> parts() {
            return List.of(array, index);
        }
    }

    public static final class ArrayLength extends Expr {
        private final Expr array;

        public ArrayLength(Site site, Expr array) {
            super(site, Type.INT);
            this.array = array;
        }

        public Expr array() {
            return array;
        }

        @Override
        List<Expr> parts() {
            return List.of(array);
        }
    }

    public static final class Unary extends Expr {
        private final Kind kind;
        private final Expr operand;

        public Unary(Site site, Type type, Kind kind, Expr operand) {
            super(site, type);
            this.kind = kind;
            this.operand = operand;
        }

        public Kind kind() {
            return kind;
        }

        public Expr operand() {
            return operand;
        }

        public enum Kind {
            PLUS,
            NEGATE,
            COMPLEMENT,
            NOT
        }

        public boolean is(Kind other) {
            return kind == other;
        }

        @Override
        List<Expr> parts() {
            return List.of(operand);
        }
    }

    /**
     * An operation on numbers or booleans, with its operands already promoted: both to one kind, or for a shift each
     * on its own. With an operand of unknown type, a result that depends on it has unknown type too.
     */
    public static final class Binary extends Expr {
        private final Operator operator;
        private final Expr left;
        private final Expr right;
        private final List<Expr> operands;

        public Binary(Site site, Type type, Operator operator, Expr left, Expr right) {
            super(site, type);
            this.operator = operator;
            this.left = left;
            this.right = right;
            operands = List.of(left, right);
        }

        public Operator operator() {
            return operator;
        }

        public Expr left() {
            return left;
        }

        public Expr right() {
            return right;
        }

        @Override
        public List<Expr> children() {
            return operands;
        }

        public boolean is(Operator other) {
            return operator == other;
        }

        public Expr other(Expr operand) {
            return left.is(operand) ? right : left;
        }

        /** The comparison as it reads with this operand on the left. */
        public Operator operatorFrom(Expr operand) {
            return left.is(operand) ? operator : operator.mirrored();
        }

        /** Whether it is spelt as {@code x op= y} or as an increment. */
        public boolean isCompound() {
            return Assignments.compoundOf(this).isPresent();
        }
    }

    /** One that is not {@code explicit} has its operand's offsets. Mere boxing and unboxing make none. */
    public static final class Cast extends Expr {
        private final Expr operand;
        private final boolean explicit;

        public Cast(Site site, Type type, Expr operand, boolean explicit) {
            super(site, type);
            this.operand = operand;
            this.explicit = explicit;
        }

        public Expr operand() {
            return operand;
        }

        public boolean explicit() {
            return explicit;
        }

        @Override
        List<Expr> parts() {
            return List.of(operand);
        }

        /** Whether its operand's type does not resolve, so that it stands for the type that the operand's use implies. */
        public boolean isImplied() {
            return !explicit && operand.type().isUnknown();
        }

        /** Whether it adds bits and keeps the value. A negative byte changes its value as a char. */
        public boolean widens() {
            return addsBits() && !type().is(Type.Kind.CHAR);
        }

        public boolean addsBits() {
            return operand.type().isIntegral() && type().bits() > operand.type().bits();
        }

        public boolean narrows() {
            return type().isIntegral() && type().bits() < operand.type().bits();
        }
    }

    public static final class Conditional extends Expr {
        private final Expr condition;
        private final Expr whenTrue;
        private final Expr whenFalse;

        public Conditional(Site site, Type type, Expr condition, Expr whenTrue, Expr whenFalse) {
            super(site, type);
            this.condition = condition;
            this.whenTrue = whenTrue;
            this.whenFalse = whenFalse;
        }

        public Expr condition() {
            return condition;
        }

        public Expr whenTrue() {
            return whenTrue;
        }

        public Expr whenFalse() {
            return whenFalse;
        }

        @Override
        List<Expr> parts() {
            return List.of(condition, whenTrue, whenFalse);
        }
    }

    /**
     * Any store. For {@code x op= y} and {@code x++}, {@code value} is the whole of {@code (T) (x op y)}, with the
     * assignment's offsets, and {@code target} is the very node {@code x} inside it. So operations look the same in
     * either spelling. The 1 of an increment has its operator's offsets.
     */
    public static final class Assign extends Expr {
        private final Form form;
        private final Expr target;
        private final Expr value;

        public Assign(Site site, Form form, Expr target, Expr value) {
            super(site, target.type());
            this.form = form;
            this.target = target;
            this.value = value;
        }

        public Form form() {
            return form;
        }

        public Expr target() {
            return target;
        }

        public Expr value() {
            return value;
        }

        public enum Form {
            PLAIN,
            COMPOUND,
            PREFIX,
            POSTFIX
        }

        @Override
        List<Expr> parts() {
            return form == Form.PLAIN ? List.of(target, value) : List.of(value);
        }
    }

    /**
     * A call of a method or a constructor, with the arguments converted to the parameters' kinds. Variable arguments
     * stay loose.
     *
     * <p>The target is null for a static method, a constructor, and a call on {@code this} or {@code super}.
     */
    public static final class Call extends Expr {
        private final @Nullable Expr target;
        private final Method method;
        private final List<Expr> arguments;

        public Call(Site site, Type type, @Nullable Expr target, Method method, List<Expr> arguments) {
            super(site, type);
            this.target = target;
            this.method = method;
            this.arguments = arguments;
        }

        public @Nullable Expr target() {
            return target;
        }

        public Method method() {
            return method;
        }

        public List<Expr> arguments() {
            return arguments;
        }

        @Override
        List<Node> parts() {
            return Children.of(target, arguments);
        }

        public String name() {
            return method.name();
        }

        public boolean isConstructor() {
            return Method.CONSTRUCTOR.equals(name());
        }

        public Expr argument(int position) {
            return arguments.get(position);
        }
    }

    /** Either {@code new T[a][b]} with its lengths, or an initialiser with its elements and no lengths. */
    public static final class NewArray extends Expr {
        private final List<Expr> lengths;
        private final List<Expr> elements;

        public NewArray(Site site, Type type, List<Expr> lengths, List<Expr> elements) {
            super(site, type);
            this.lengths = lengths;
            this.elements = elements;
        }

        public List<Expr> lengths() {
            return lengths;
        }

        public List<Expr> elements() {
            return elements;
        }

        @Override
        List<Expr> parts() {
            return lengths.isEmpty() ? elements : lengths;
        }
    }

    /** Code that runs later: a lambda, or one member of a local or anonymous class. Its returns are its own. */
    public static final class Closure extends Expr {
        private final List<Local> parameters;
        private final Stmt body;

        public Closure(Site site, Type type, List<Local> parameters, Stmt body) {
            super(site, type);
            this.parameters = parameters;
            this.body = body;
        }

        public List<Local> parameters() {
            return parameters;
        }

        public Stmt body() {
            return body;
        }

        @Override
        List<Stmt> parts() {
            return List.of(body);
        }
    }

    public static final class Switch extends Expr {
        private final Stmt.Switch body;

        public Switch(Site site, Type type, Stmt.Switch body) {
            super(site, type);
            this.body = body;
        }

        public Stmt.Switch body() {
            return body;
        }

        @Override
        List<Stmt> parts() {
            return List.of(body);
        }
    }

    /**
     * Anything with no bearing on bits but through its operands, which all run: {@code this}, a concatenation, a
     * comparison of references, {@code instanceof}, a method reference, a pattern, an anonymous class (its
     * constructor call, then its members as closures).
     */
    public static final class Opaque extends Expr {
        private final List<Expr> operands;

        public Opaque(Site site, Type type, List<Expr> operands) {
            super(site, type);
            this.operands = operands;
        }

        public List<Expr> operands() {
            return operands;
        }

        @Override
        List<Expr> parts() {
            return operands;
        }
    }
}
