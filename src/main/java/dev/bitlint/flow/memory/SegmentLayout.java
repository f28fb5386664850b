package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@code ValueLayout}. It is known by its name, because {@code java.lang.foreign} does not resolve on JDK 17. */
public record SegmentLayout(int width, int alignment) {
    private static final Pattern NAME = Pattern.compile("JAVA_(BYTE|SHORT|CHAR|INT|LONG|FLOAT|DOUBLE)(_UNALIGNED)?");

    static Optional<SegmentLayout> of(Flow flow, Expr expression) {
        return mayBe(expression)
                ? named(expression).or(() -> derived(flow, flow.definition(expression)))
                : Optional.empty();
    }

    private static Optional<SegmentLayout> named(Expr expression) {
        if (!(expression instanceof Expr.FieldAccess access)) {
            return Optional.empty();
        }
        String owner = access.field().owner().name();
        Matcher name = NAME.matcher(access.field().name());
        if (!name.matches()
                || !(owner.endsWith("ValueLayout") || access.field().unit().isEmpty())) {
            return Optional.empty();
        }
        int width = Accesses.bytesOf(name.group(1));
        return Optional.of(new SegmentLayout(width, name.group(2) == null ? width : 1));
    }

    private static Optional<SegmentLayout> derived(Flow flow, Expr definition) {
        if (!(definition instanceof Expr.Call call)
                || call.target() == null
                || call.arguments().size() != 1) {
            return named(definition);
        }
        Expr base = call.target();
        if (!(base instanceof Expr.Call) && flow.definition(base).contains(call)) {
            return Optional.empty();
        }
        OptionalLong alignment = flow.constant(call.argument(0));
        return switch (call.name()) {
            case "withOrder", "withName" -> of(flow, base);
            case "withByteAlignment" ->
                of(flow, base)
                        .filter(layout -> alignment.orElse(0) > 0 && alignment.getAsLong() <= Integer.MAX_VALUE)
                        .map(layout -> new SegmentLayout(layout.width, (int) alignment.getAsLong()));
            default -> Optional.empty();
        };
    }

    /** Whether a call has the shape of a segment's {@code get} or {@code set}. */
    static boolean isPassedFirstTo(Expr.Call call) {
        int count = switch (call.name()) {
            case "get", "getAtIndex" -> 2;
            case "set", "setAtIndex" -> 3;
            default -> -1;
        };
        return call.arguments().size() == count
                && call.target() != null
                && mayBe(call.target())
                && mayBe(call.argument(0));
    }

    /** Whether the type is one of the foreign memory API, or unknown. */
    static boolean mayBe(Expr expression) {
        return expression.type().name().startsWith("java.lang.foreign.")
                || expression.type().isUnknown();
    }
}
