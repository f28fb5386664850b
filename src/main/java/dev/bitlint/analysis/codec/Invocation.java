package dev.bitlint.analysis.codec;

import dev.bitlint.analysis.codec.Item.Scalar;
import dev.bitlint.analysis.codec.Item.Thing;
import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Unit;
import dev.bitlint.knowledge.Accessor;
import dev.bitlint.knowledge.Role;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One call in an {@link Interpreter}'s routine: of an accessor, of code in source, or of something unknown. */
final class Invocation {
    private final Interpreter frame;
    private final Medium medium;
    private final Expr.Call call;
    private final Item target;
    private final List<Item> arguments = new ArrayList<>();

    Invocation(Interpreter frame, Expr.Call call, Operations operations) {
        this.frame = frame;
        this.call = call;
        medium = frame.medium;
        target = call.target() == null ? frame.self : operations.evaluate(call.target());
        call.arguments().forEach(argument -> arguments.add(operations.evaluate(argument)));
    }

    Item result() {
        // A class may implement DataOutput in a byte order of its own.
        Accessor accessor = frame.flow
                .contract(call)
                .accessor()
                .filter(known -> known.width() == 1 || callee() == null)
                .or(this::byConvention)
                .orElse(null);
        if (call.isConstructor()) {
            return unknown();
        } else if (accessor != null) {
            return access(accessor);
        } else if (JdkMethods.isArithmetic(call)) {
            return arithmetic();
        } else if (isBulk()) {
            Thing array = Item.thing(arguments.get(0));
            Scalar count = arguments.size() == 1 ? medium.lengthOf(array) : numberAt(2);
            medium.transfer(
                    Item.thing(target),
                    array,
                    arguments.size() == 1 ? 0 : numberAt(1).value(),
                    count.value());
            return call.type().isIntegral() ? count : target;
        }
        Routine callee = callee();
        return callee == null ? unknown() : frame.call(callee, Item.thing(target), arguments);
    }

    private @Nullable Routine callee() {
        return JdkMethods.isOfJdk(call) ? null : call.method().routine().orElse(null);
    }

    /** An object's {@code readByte()} and {@code writeByte(b)} are its stream, however it buffers that. */
    private Optional<Accessor> byConvention() {
        boolean reads = arguments.isEmpty() && call.type().is(Type.Kind.BYTE) && Role.READ.isMentionedBy(call.name());
        boolean writes = arguments.size() == 1
                && arguments.get(0) instanceof Scalar
                && !call.type().isIntegral();
        return (reads || writes)
                        && Role.BYTE.isNamedBy(call.name())
                        && !call.method().has(Trait.STATIC)
                ? Optional.of(new Accessor(1, Accessor.Alignment.ANY, false, false, -1, -1, writes ? 0 : -1))
                : Optional.empty();
    }

    private Item access(Accessor accessor) {
        int width = accessor.width();
        if (width == 0 || accessor.scaled() || accessor.raw() || accessor.storagePosition() >= 0) {
            throw Halt.unknown();
        }
        medium.hasWords |= width > 1 && !call.method().owner().name().startsWith("java.io.");
        Scalar offset = accessor.offsetPosition() < 0 ? null : numberAt(accessor.offsetPosition());
        if (accessor.writes()) {
            medium.write(Item.thing(target), offset, width, numberAt(accessor.valuePosition()));
            return target;
        }
        Scalar word = medium.read(Item.thing(target), offset, width);
        // A result that is wider than what is read has its sign unless its contract says otherwise.
        boolean isUnsigned = call.type().is(Type.Kind.CHAR)
                || (call.type().bits() > width * Byte.SIZE
                        && frame.flow.term(call).localValue().min() >= -1);
        return isUnsigned ? word : word.with(Value.wrap(width * Byte.SIZE, word.value()));
    }

    private boolean isBulk() {
        Unit unit = call.routine().unit();
        Type owner = call.method().owner();
        return (arguments.size() == 1 || arguments.size() == 3)
                && call.argument(0).type().isArrayOf(Type.Kind.BYTE)
                && !call.method().has(Trait.STATIC)
                && JdkMethods.isOfJdk(call)
                && (owner.name().startsWith("java.io.") || unit.isSubtype(owner, "java.nio.ByteBuffer"));
    }

    private Scalar arithmetic() {
        Map<Site, Datum> given = new HashMap<>();
        Scalar all = Scalar.plain(0);
        for (int at = 0; at < arguments.size(); at++) {
            Expr argument = call.argument(at);
            given.put(
                    argument.site(),
                    Datum.of(
                            Value.constant(argument.type().width(), numberAt(at).value())));
            all = all.with(0, numberAt(at));
        }
        if (frame.flow.run(call, Map.of(), given).result().orElse(null) instanceof Datum.Int result
                && result.value().isConstant()) {
            return all.with(result.value().constant());
        }
        throw Halt.unknown();
    }

    /** A check is taken at its word. Any other call is passed over, unless it could move the data or the position. */
    private Item unknown() {
        if (frame.flow.contract(call).isGuard() || Role.CHECK.isMentionedBy(call.name())) {
            if (!arguments.isEmpty() && call.argument(0).type().is(Type.Kind.BOOLEAN)) {
                Interpreter.require(numberAt(0));
                return Item.unknown(call.type());
            }
        }
        for (int at = 0; at < arguments.size(); at++) {
            if (arguments.get(at) instanceof Scalar number
                    ? number.isData() || (target instanceof Thing storage && medium.isInUse(storage))
                    : !call.argument(at).type().is("java.lang.String")) {
                throw Halt.unknown();
            }
        }
        return Item.unknown(call.type());
    }

    private Scalar numberAt(int position) {
        return Item.number(arguments.get(position));
    }
}
