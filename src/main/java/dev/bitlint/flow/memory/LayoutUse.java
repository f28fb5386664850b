package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A segment that is read or written through a layout, at an offset in bytes if there is one. */
public record LayoutUse(
        Expr segment,
        Expr written,
        SegmentLayout layout,
        @Nullable Expr offset) {
    private static final int COPY_WITH_ARRAY = 6;
    private static final int COPY_BETWEEN_SEGMENTS = 7;

    public static List<LayoutUse> in(Flow flow, Expr.Call call) {
        List<Expr> arguments = call.arguments();
        Expr target = call.target();
        if (SegmentLayout.isPassedFirstTo(call) && target != null) {
            return of(flow, target, call.argument(0), call.name().endsWith("AtIndex") ? null : call.argument(1));
        } else if (call.name().equals("copy")
                && (arguments.size() == COPY_WITH_ARRAY || arguments.size() == COPY_BETWEEN_SEGMENTS)) {
            return IntStream.range(1, arguments.size() - 1)
                    .mapToObj(at -> of(flow, arguments.get(at - 1), arguments.get(at), arguments.get(at + 1)))
                    .flatMap(List::stream)
                    .toList();
        } else if (target == null || arguments.isEmpty()) {
            return List.of();
        } else if (Set.of("toArray", "elements", "spliterator").contains(call.name())) {
            return of(flow, target, call.argument(0), null);
        }
        boolean isMode = call.name().equals("get")
                || call.name().equals("set")
                || AccessorNames.ATOMIC_MODES.contains(call.name());
        return isMode
                        && arguments.size() > 1
                        && SegmentLayout.mayBe(call.argument(0))
                        && flow.definition(target) instanceof Expr.Call handle
                        && handle.name().equals("varHandle")
                        && handle.target() != null
                ? of(flow, call.argument(0), handle.target(), call.argument(1))
                : List.of();
    }

    private static List<LayoutUse> of(Flow flow, Expr segment, Expr layout, @Nullable Expr offset) {
        return SegmentLayout.mayBe(segment)
                ? SegmentLayout.of(flow, layout).map(known -> new LayoutUse(segment, layout, known, offset)).stream()
                        .toList()
                : List.of();
    }
}
