package dev.bitlint.analysis.codec;

import dev.bitlint.analysis.codec.Item.Scalar;
import dev.bitlint.analysis.codec.Item.Thing;
import dev.bitlint.analysis.eval.Folding;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The expressions of an {@link Interpreter}'s routine. */
final class Operations {
    /** A variable or an element, with its object and its index worked out. */
    private record Place(Supplier<Item> load, Consumer<Item> store) {}

    private final Interpreter frame;
    /** The targets of the compound assignments that are under way, which must not be worked out twice. */
    private final Map<Site, Item> pinned = new HashMap<>();

    Operations(Interpreter frame) {
        this.frame = frame;
    }

    Scalar number(Expr expression) {
        return Item.number(evaluate(expression));
    }

    Item evaluate(Expr expression) {
        if (expression.type().isFloating()) {
            throw Halt.unknown();
        } else if (pinned.containsKey(expression.site())) {
            return pinned.remove(expression.site());
        } else if (expression instanceof Expr.Literal literal) {
            return constant(literal.value());
        } else if (expression instanceof Expr.Cast cast) {
            Item operand = evaluate(cast.operand());
            return cast.type().isIntegral() ? cut(Item.number(operand), cast.type()) : operand;
        } else if (expression instanceof Expr.Unary unary) {
            return unary(unary, number(unary.operand()));
        } else if (expression instanceof Expr.Binary binary) {
            return binary(binary);
        } else if (expression instanceof Expr.Conditional choice) {
            return evaluate(frame.holds(number(choice.condition())) ? choice.whenTrue() : choice.whenFalse());
        } else if (expression instanceof Expr.Assign assign) {
            return assign(assign);
        } else if (expression instanceof Expr.Call call) {
            return new Invocation(frame, call, this).result();
        } else if (expression instanceof Expr.ArrayLength length) {
            return frame.medium.lengthOf(Item.thing(evaluate(length.array())));
        } else if (expression instanceof Expr.NewArray array) {
            return newArray(array);
        } else if (expression instanceof Expr.Opaque opaque) {
            opaque.operands().forEach(this::evaluate);
            return opaque.operands().isEmpty()
                            && opaque.type().equals(opaque.routine().owner())
                    ? frame.self
                    : Item.unknown(opaque.type());
        }
        return placeOf(expression).load.get();
    }

    private static Item constant(@Nullable Object value) {
        return value instanceof Long number
                ? Scalar.plain(number)
                : value instanceof Boolean truth ? Scalar.plain(truth ? 1 : 0) : new Thing();
    }

    static Scalar cut(Scalar number, Type type) {
        return number.with(type.is(Type.Kind.CHAR) ? (char) number.value() : Value.wrap(type.bits(), number.value()));
    }

    private static Scalar unary(Expr.Unary unary, Scalar operand) {
        return switch (unary.kind()) {
            case PLUS -> operand;
            case NOT -> operand.with(operand.value() ^ 1);
            case COMPLEMENT -> operand.with(~operand.value());
            case NEGATE -> cut(operand.with(-operand.value()), unary.type());
        };
    }

    private Scalar binary(Expr.Binary binary) {
        Operator operator = binary.operator();
        Scalar left = number(binary.left());
        if (operator == Operator.CONDITIONAL_AND || operator == Operator.CONDITIONAL_OR) {
            boolean isSettled = (left.value() != 0) == (operator == Operator.CONDITIONAL_OR);
            Scalar last = isSettled ? left : number(binary.right());
            return left.with(last.value(), last);
        }
        Scalar right = number(binary.right());
        if (operator.isComparison()) {
            int order = Long.compare(left.value(), right.value());
            boolean holds = switch (operator) {
                case LESS -> order < 0;
                case LESS_OR_EQUAL -> order <= 0;
                case GREATER -> order > 0;
                case GREATER_OR_EQUAL -> order >= 0;
                default -> (order == 0) == (operator == Operator.EQUAL);
            };
            return left.with(holds ? 1 : 0, right);
        } else if (!binary.type().isIntegralOrBoolean()
                || (right.value() == 0 && (operator == Operator.DIVIDE || operator == Operator.REMAINDER))) {
            throw Halt.unknown();
        }
        Value result = Folding.apply(
                operator,
                Value.constant(binary.type().width(), left.value()),
                Value.constant(binary.right().type().width(), right.value()));
        return left.with(result.constant(), right);
    }

    private Item assign(Expr.Assign assign) {
        Place place = placeOf(assign.target());
        Item old = assign.form() == Expr.Assign.Form.PLAIN ? null : place.load.get();
        if (old != null) {
            pinned.put(assign.target().site(), old);
        }
        Item value = evaluate(assign.value());
        place.store.accept(value);
        return old != null && assign.form() == Expr.Assign.Form.POSTFIX ? old : value;
    }

    private Place placeOf(Expr target) {
        if (target instanceof Expr.LocalAccess access) {
            return new Place(
                    () -> frame.locals.computeIfAbsent(access.local(), local -> Item.unknown(local.type())),
                    value -> frame.locals.put(access.local(), value));
        } else if (target instanceof Expr.FieldAccess access) {
            Field field = access.field();
            Thing owner = field.has(Trait.STATIC)
                    ? frame.statics
                    : access.target() == null ? frame.self : Item.thing(evaluate(access.target()));
            return new Place(() -> load(owner, field), value -> owner.fields.put(field, value));
        } else if (target instanceof Expr.ArrayAccess element) {
            Thing array = Item.thing(evaluate(element.array()));
            long index = number(element.index()).value();
            return new Place(
                    () -> frame.medium.load(array, index, element.type()),
                    value -> frame.medium.store(array, index, value, element.type()));
        }
        throw Halt.unknown();
    }

    private Item load(Thing owner, Field field) {
        if (field.constant() != null) {
            return constant(field.constant());
        } else if (!owner.fields.containsKey(field)) {
            owner.fields.put(field, Item.unknown(field.type()));
            if (field.isStaticFinal() && !field.type().is(Type.Kind.OBJECT)) {
                field.initializer()
                        .filter(Operations::isComplete)
                        .ifPresent(code -> frame.call(code, owner, List.of()));
            }
        }
        return Objects.requireNonNull(owner.fields.get(field));
    }

    /** A table that starts empty is filled by other code. */
    private static boolean isComplete(Routine initializer) {
        return initializer.body().all(Expr.NewArray.class).stream()
                .allMatch(table -> table.lengths().isEmpty());
    }

    private Thing newArray(Expr.NewArray array) {
        Thing made = new Thing();
        made.length = array.lengths().isEmpty()
                ? Scalar.plain(array.elements().size())
                : number(array.lengths().get(0));
        for (Expr element : array.elements()) {
            frame.medium.step();
            made.cells.put((long) made.cells.size(), evaluate(element));
        }
        return made;
    }
}
