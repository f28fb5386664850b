package dev.bitlint.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. Wherever Java changes a number's kind, written or not, the tree has a {@link Cast}. */
public sealed interface Expr extends Node {
    Type type();

    @Override
    default List<? extends Node> children() {
        return List.of();
    }

    /** Whether its type rests on an operand whose type does not resolve, and is merely implied by its use. */
    default boolean hasImpliedType() {
        if (this instanceof Binary binary && type().isIntegral()) {
            return binary.left().hasImpliedType()
                    || (!binary.operator().isShift() && binary.right().hasImpliedType());
        }
        return this instanceof Unary unary
                ? unary.operand().hasImpliedType()
                : this instanceof Cast cast && cast.isImplied();
    }

    /** This expression without the conversions that Java adds on its own. */
    default Expr written() {
        Expr inner = this;
        while (inner instanceof Cast cast && !cast.explicit()) {
            inner = cast.operand();
        }
        return inner;
    }

    /** This expression without the casts that make it wider, written or not. */
    default Expr unwidened() {
        return this instanceof Cast cast && cast.widens() ? cast.operand().unwidened() : this;
    }

    /** This expression without any cast. */
    default Expr uncast() {
        Expr inner = this;
        while (inner instanceof Cast cast) {
            inner = cast.operand();
        }
        return inner;
    }

    /** This expression together with all the casts around it. */
    default Expr withCasts() {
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
    record Literal(Site site, Type type, @Nullable Object value) implements Expr {}

    /** A local variable or a parameter, read or assigned. */
    record LocalAccess(Site site, Local local) implements Expr {
        @Override
        public Type type() {
            return local.type();
        }

        /** Whether it names a parameter of its routine. Those of a lambda are none. */
        public boolean isParameter() {
            return site.routine().isParameter(local);
        }
    }

    /** The target is null for a static field and for one of {@code this} or an enclosing instance */
    record FieldAccess(Site site, Type type, @Nullable Expr target, Field field) implements Expr {
        @Override
        public List<Node> children() {
            return Children.of(target);
        }
    }

    record ArrayAccess(Site site, Type type, Expr array, Expr index) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(array, index);
        }
    }

    record ArrayLength(Site site, Expr array) implements Expr {
        @Override
        public Type type() {
            return Type.INT;
        }

        @Override
        public List<Expr> children() {
            return List.of(array);
        }
    }

    record Unary(Site site, Type type, Kind kind, Expr operand) implements Expr {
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
        public List<Expr> children() {
            return List.of(operand);
        }
    }

    /**
     * An operation on numbers or booleans, with its operands already promoted: both to one kind, or for a shift each
     * on its own. With an operand of unknown type, a result that depends on it has unknown type too.
     */
    record Binary(Site site, Type type, Operator operator, Expr left, Expr right) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(left, right);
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
    record Cast(Site site, Type type, Expr operand, boolean explicit) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(operand);
        }

        /** Whether its operand's type does not resolve, so that it stands for the type that the operand's use implies. */
        public boolean isImplied() {
            return !explicit && operand.type().isUnknown();
        }

        public boolean widens() {
            return operand.type().isIntegral() && type.bits() > operand.type().bits();
        }

        public boolean narrows() {
            return type.isIntegral() && type.bits() < operand.type().bits();
        }
    }

    record Conditional(Site site, Type type, Expr condition, Expr whenTrue, Expr whenFalse) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(condition, whenTrue, whenFalse);
        }
    }

    /**
     * Any store. For {@code x op= y} and {@code x++}, {@code value} is the whole of {@code (T) (x op y)}, with the
     * assignment's offsets, and {@code target} is the very node {@code x} inside it. So operations look the same in
     * either spelling. The 1 of an increment has its operator's offsets.
     */
    record Assign(Site site, Form form, Expr target, Expr value) implements Expr {
        public enum Form {
            PLAIN,
            COMPOUND,
            PREFIX,
            POSTFIX
        }

        @Override
        public Type type() {
            return target.type();
        }

        @Override
        public List<Expr> children() {
            return form == Form.PLAIN ? List.of(target, value) : List.of(value);
        }
    }

    /**
     * A call of a method or a constructor, with the arguments converted to the parameters' kinds. Variable arguments
     * stay loose.
     *
     * @param target null for a static method, a constructor, and a call on {@code this} or {@code super}
     */
    record Call(Site site, Type type, @Nullable Expr target, Method method, List<Expr> arguments) implements Expr {
        @Override
        public List<Node> children() {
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
    record NewArray(Site site, Type type, List<Expr> lengths, List<Expr> elements) implements Expr {
        @Override
        public List<Expr> children() {
            return lengths.isEmpty() ? elements : lengths;
        }
    }

    /** Code that runs later: a lambda, or one member of a local or anonymous class. Its returns are its own. */
    record Closure(Site site, Type type, List<Local> parameters, Stmt body) implements Expr {
        @Override
        public List<Stmt> children() {
            return List.of(body);
        }
    }

    record Switch(Site site, Type type, Stmt.Switch body) implements Expr {
        @Override
        public List<Stmt> children() {
            return List.of(body);
        }
    }

    /**
     * Anything with no bearing on bits but through its operands, which all run: {@code this}, a concatenation, a
     * comparison of references, {@code instanceof}, a method reference, a pattern, an anonymous class (its
     * constructor call, then its members as closures).
     */
    record Opaque(Site site, Type type, List<Expr> operands) implements Expr {
        @Override
        public List<Expr> children() {
            return operands;
        }
    }
}
