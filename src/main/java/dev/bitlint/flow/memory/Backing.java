package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;

/**
 * The memory behind a buffer or a segment.
 *
 * @param origin the code that makes it
 * @param element the size of the elements of its array on the heap, or 0 if it has none that is known
 * @param start how far into that memory it begins, if that is known. Memory from elsewhere is taken to be aligned
 */
public record Backing(Expr origin, int element, OptionalLong start) {
    private static final int DEEPEST = 6;

    /** One for each place that the storage may come from. */
    public static List<Backing> of(Flow flow, Expr storage) {
        return of(flow, storage, 0);
    }

    private static List<Backing> of(Flow flow, Expr storage, int depth) {
        return flow.sources(storage).stream()
                .filter(source -> !(source instanceof Expr.Literal))
                .flatMap(source -> madeBy(flow, source, depth).stream())
                .toList();
    }

    private static List<Backing> madeBy(Flow flow, Expr source, int depth) {
        if (!(source instanceof Expr.Call call) || depth > DEEPEST) {
            return List.of(new Backing(
                    source,
                    source.type().isArrayOf(Type.Kind.BYTE) ? 1 : 0,
                    depth > DEEPEST ? OptionalLong.empty() : OptionalLong.of(0)));
        }
        List<Expr> arguments = call.arguments();
        Type element = arguments.isEmpty() ? null : call.argument(0).type().element();
        boolean isOfBuffers = Accesses.isBuffer(call.method().owner());
        if (element != null
                && (call.name().equals("ofArray") || (isOfBuffers && call.name().equals("wrap")))) {
            return List.of(new Backing(call, Accesses.bytesOf(element.name()), OptionalLong.of(0)));
        }
        Expr parent = call.name().equals("ofBuffer") && arguments.size() == 1 ? call.argument(0) : call.target();
        List<Backing> unknown =
                List.of(new Backing(call, isOfBuffers && call.name().equals("allocate") ? 1 : 0, OptionalLong.of(0)));
        return parent == null
                ? unknown
                : switch (call.name()) {
                    case "order",
                            "duplicate",
                            "asReadOnlyBuffer",
                            "asReadOnly",
                            "asByteBuffer",
                            "reinterpret",
                            "clear",
                            "flip",
                            "rewind",
                            "position",
                            "limit" -> of(flow, parent, depth + 1);
                    case "alignedSlice" -> moved(of(flow, parent, depth + 1), start -> OptionalLong.of(0));
                    case "slice", "asSlice", "ofBuffer" -> {
                        Value skipped = call.name().equals("ofBuffer") || arguments.isEmpty()
                                ? Value.unknown(Long.SIZE)
                                : flow.value(call.argument(0));
                        yield moved(
                                of(flow, parent, depth + 1),
                                start -> start.isPresent() && skipped.isConstant()
                                        ? OptionalLong.of(start.getAsLong() + skipped.constant())
                                        : OptionalLong.empty());
                    }
                    default -> unknown;
                };
    }

    private static List<Backing> moved(List<Backing> backings, UnaryOperator<OptionalLong> change) {
        return backings.stream()
                .map(backing -> new Backing(backing.origin, backing.element, change.apply(backing.start)))
                .toList();
    }

    /** The start that all of them have. */
    public static OptionalLong startOf(List<Backing> backings) {
        return backings.stream().map(Backing::start).distinct().count() == 1
                ? backings.get(0).start
                : OptionalLong.empty();
    }
}
