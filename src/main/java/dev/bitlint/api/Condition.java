package dev.bitlint.api;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import dev.bitlint.knowledge.Contract;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import spoon.reflect.declaration.CtElement;

/**
 * What a {@link Subscription} asks of a node; its methods describe each kind. Conditions are data, so that the engine
 * can tell which members cannot meet them before it builds any.
 */
public sealed interface Condition {
    /** A condition on the node alone. */
    sealed interface OnNode extends Condition {
        boolean holdsFor(Node node);
    }

    record IsBody() implements OnNode {
        @Override
        public boolean holdsFor(Node node) {
            return node.parent() == null;
        }
    }

    record IsElement(Class<? extends CtElement> kind) implements OnNode {
        @Override
        public boolean holdsFor(Node node) {
            // Casts share their operand's element, which is to be shown once.
            return kind.isInstance(node.element())
                    && node.routine().nodeOf(node.element()).filter(node::is).isPresent();
        }
    }

    record IsLoop() implements OnNode {
        @Override
        public boolean holdsFor(Node node) {
            return node.isLoop();
        }
    }

    record HasOperator(Set<Operator> operators) implements OnNode {
        @Override
        public boolean holdsFor(Node node) {
            return node instanceof Expr.Binary binary && operators.contains(binary.operator());
        }
    }

    record OfType(Set<Type.Kind> kinds) implements OnNode {
        @Override
        public boolean holdsFor(Node node) {
            return node instanceof Expr expression && mayBe(expression.type(), kinds);
        }
    }

    record From(Set<Type.Kind> kinds) implements OnNode {
        @Override
        public boolean holdsFor(Node node) {
            List<? extends Node> operands = node instanceof Expr.Call call ? call.arguments() : node.children();
            return !operands.isEmpty() && operands.get(0) instanceof Expr first && mayBe(first.type(), kinds);
        }
    }

    /** What a conversion does to a number. */
    enum Change {
        WIDENS,
        NARROWS,
        TRUNCATES
    }

    record Converts(Change change) implements OnNode {
        @Override
        public boolean holdsFor(Node node) {
            if (!(node instanceof Expr.Cast cast && cast.type().isIntegral())) {
                return false;
            }
            Type from = cast.operand().type();
            if (change == Change.WIDENS) {
                return cast.addsBits() || (from.isUnknown() && !cast.type().is(Type.Kind.BYTE));
            }
            boolean isCast = cast.explicit()
                    ? cast.type().is(cast.type().keyword())
                    : cast.parent() instanceof Expr.Assign assign && assign.form() != Expr.Assign.Form.PLAIN;
            return isCast && (from.isUnknown() || (change == Change.NARROWS ? cast.narrows() : from.isFloating()));
        }
    }

    record Named(Predicate<String> name) implements OnNode {
        @Override
        public boolean holdsFor(Node node) {
            if (node instanceof Expr.Call call) {
                return name.test(call.name());
            } else if (node instanceof Stmt.Declare declare) {
                return name.test(declare.local().name());
            }
            Node named = node instanceof Expr.Assign assign ? assign.target() : node;
            Variable variable =
                    named instanceof Expr access ? Variable.namedBy(access).orElse(null) : null;
            return variable != null && name.test(variable.name());
        }
    }

    record DeclaredBy(Set<String> owners) implements OnNode {
        @Override
        public boolean holdsFor(Node node) {
            return node instanceof Expr.Call call
                    && (owners.contains(call.method().owner().name())
                            || call.method().owner().isUnknown());
        }
    }

    record Arguments(int fewest, int most) implements OnNode {
        @Override
        public boolean holdsFor(Node node) {
            return node instanceof Expr.Call call
                    && call.arguments().size() >= fewest
                    && call.arguments().size() <= most;
        }
    }

    record IntegerParameter() implements OnNode {
        @Override
        public boolean holdsFor(Node node) {
            return node instanceof Expr.Call call
                    && call.method().parameterTypes().stream()
                            .anyMatch(type -> type.isIntegral() && type.is(type.keyword()));
        }
    }

    record FinalCallee() implements OnNode {
        @Override
        public boolean holdsFor(Node node) {
            return node instanceof Expr.Call call && call.method().has(Trait.FINAL);
        }
    }

    record NamedInContract(Predicate<Contract> contract) implements Condition {}

    record Calling(List<Subscription> alternatives) implements Condition {}

    record IsConstant(LongPredicate value) implements OnNode {
        @Override
        public boolean holdsFor(Node node) {
            return constantOf(node) instanceof Long number && value.test(number);
        }
    }

    record IsWrappedLiteral() implements OnNode {
        @Override
        public boolean holdsFor(Node node) {
            return node instanceof Expr.Literal literal && literal.isWrapped();
        }
    }

    record NoConstantOperand(LongPredicate value) implements OnNode {
        @Override
        public boolean holdsFor(Node node) {
            for (Node child : node.children()) {
                if (child instanceof Expr operand
                        && constantOf(operand.written()) instanceof Long number
                        && value.test(number)) {
                    return false;
                }
            }
            return true;
        }
    }

    record InRoutineNamed(Predicate<String> name) implements OnNode {
        @Override
        public boolean holdsFor(Node node) {
            return name.test(node.routine().name());
        }
    }

    record InFileMentioning(String identifier) implements OnNode {
        @Override
        public boolean holdsFor(Node node) {
            return node.routine().unit().mentions(identifier);
        }
    }

    /** Where another match stands. */
    enum Relation {
        CONTAINING,
        WITHIN,
        SAME_ROUTINE
    }

    record Near(Relation relation, List<Subscription> alternatives) implements Condition {}

    private static boolean mayBe(Type type, Set<Type.Kind> kinds) {
        return kinds.contains(type.kind()) || type.isUnknown();
    }

    private static @Nullable Object constantOf(Node node) {
        if (node instanceof Expr.FieldAccess access) {
            return access.field().constant();
        }
        return node instanceof Expr.Literal literal ? literal.value() : null;
    }
}
