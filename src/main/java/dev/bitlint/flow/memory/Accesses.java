package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Unit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises reads and writes of bytes and words, whichever API they go through. */
public final class Accesses {
    private static final Pattern TYPED =
            Pattern.compile("(get|read|put|set|write|compareAndS(?:wap|et)|getAnd(?:Add|Set))(Ordered|Unsigned)?"
                    + "(Byte|Short|Char|Int|Long|Float|Double)(LE|BE|Unaligned|Volatile|Acquire|Release|Opaque)?");
    private static final Set<String> ATOMIC_WORDS = Set.of("Ordered", "Volatile", "Acquire", "Release", "Opaque");

    private Accesses() {}

    /** Whether a method's name says which type it reads or writes, as {@code getInt} does. */
    public static boolean isAccessorName(String name) {
        return TYPED.matcher(name).matches();
    }

    public static Optional<Access> of(Flow flow, Node node) {
        if (node instanceof Expr.ArrayAccess element && Assignments.isRead(element)) {
            return ofElement(element, element, null);
        } else if (node instanceof Expr.Assign assign && assign.target() instanceof Expr.ArrayAccess element) {
            return ofElement(assign, element, assign.value());
        } else if (node instanceof Expr.Call call) {
            Type owner = call.method().owner();
            if (owner.is("java.lang.invoke.VarHandle")) {
                return ofView(flow, call);
            }
            return SegmentLayout.isPassedFirstTo(call) ? ofSegment(flow, call) : ofNamed(call, owner);
        }
        return Optional.empty();
    }

    /** As {@link #of}, and through a method of the same file that only takes a word at an offset of a byte array. */
    static Optional<Access> throughHelpers(Flow flow, Node node) {
        Optional<Access> access = of(flow, node);
        return access.isEmpty() && node instanceof Expr.Call call ? ofHelper(flow, call) : access;
    }

    private static Optional<Access> ofHelper(Flow flow, Expr.Call call) {
        int count = call.arguments().size();
        Unit unit = call.routine().unit();
        if (count < 2
                || count > 3
                || !call.argument(0).type().is("byte[]")
                || call.target() != null
                || unit.mentioning(AccessorNames.ARRAY_VIEW).isEmpty()) {
            return Optional.empty();
        }
        Routine helper = call.method()
                .routine()
                .filter(callee ->
                        callee.unit().equals(unit) && callee.body().statements().size() == 1)
                .orElse(null);
        List<Access> inside = helper == null
                ? List.of()
                : helper.nodes().stream()
                        .flatMap(node -> of(flow, node).stream())
                        .toList();
        if (helper == null || inside.size() != 1 || helper.parameters().size() != count) {
            return Optional.empty();
        }
        Access word = inside.get(0);
        boolean passesOn = word.storage() instanceof Expr.LocalAccess array
                && array.local().slot() == 0
                && word.offset() instanceof Expr.LocalAccess offset
                && offset.local().slot() == 1
                && word.writes() == (count == 3);
        return passesOn && word.api() == Access.Api.VIEW
                ? Optional.of(new Access(
                        call,
                        Access.Api.HELPER,
                        call.argument(0),
                        call.argument(1),
                        1,
                        word.width(),
                        word.writes() ? call.argument(2) : null,
                        word.isAtomic()))
                : Optional.empty();
    }

    private static Optional<Access> ofElement(Expr node, Expr.ArrayAccess element, @Nullable Expr stored) {
        return element.type().is("byte")
                ? Optional.of(new Access(node, Access.Api.ARRAY, element.array(), element.index(), 1, 1, stored, false))
                : Optional.empty();
    }

    private static Optional<Access> ofView(Flow flow, Expr.Call call) {
        boolean isAtomic = AccessorNames.ATOMIC_MODES.contains(call.name());
        int count = call.arguments().size();
        if (call.target() == null
                || count < 2
                || !(isAtomic || call.name().equals("get") || call.name().equals("set"))
                || !(call.argument(0).type().isArrayOf(Type.Kind.BYTE)
                        || isBuffer(call.argument(0).type()))) {
            return Optional.empty();
        }
        Expr stored = count > 2 ? call.argument(count - 1) : null;
        return viewWidth(flow, call.target())
                .map(width -> new Access(
                        call, Access.Api.VIEW, call.argument(0), call.argument(1), 1, width, stored, isAtomic));
    }

    private static Optional<Integer> viewWidth(Flow flow, Expr handle) {
        List<Optional<Integer>> widths = flow.sources(handle).stream()
                .filter(source -> !(source instanceof Expr.Literal))
                .map(source -> widthOfFactory(flow, source))
                .distinct()
                .toList();
        return widths.size() == 1 ? widths.get(0) : Optional.empty();
    }

    private static Optional<Integer> widthOfFactory(Flow flow, Expr source) {
        if (!(source instanceof Expr.Call factory)) {
            return Optional.empty();
        } else if (factory.name().endsWith("ExactBehavior") && factory.target() instanceof Expr.Call inner) {
            return widthOfFactory(flow, inner);
        }
        return factory.name().endsWith("ViewVarHandle")
                        && !factory.arguments().isEmpty()
                        && flow.definition(factory.argument(0)) instanceof Expr.Literal literal
                        && literal.value() instanceof Type array
                ? Optional.ofNullable(array.element()).map(element -> bytesOf(element.name()))
                : Optional.empty();
    }

    private static Optional<Access> ofSegment(Flow flow, Expr.Call call) {
        boolean byIndex = call.name().endsWith("AtIndex");
        Expr stored = call.arguments().size() > 2 ? call.argument(2) : null;
        return SegmentLayout.of(flow, call.argument(0))
                .map(layout -> new Access(
                        call,
                        Access.Api.SEGMENT,
                        call.target(),
                        call.argument(1),
                        byIndex ? layout.width() : 1,
                        layout.width(),
                        stored,
                        false));
    }

    private static Optional<Access> ofNamed(Expr.Call call, Type owner) {
        boolean isBuffer = isBuffer(owner);
        boolean isUnsafe = owner.is("sun.misc.Unsafe") || owner.is("jdk.internal.misc.Unsafe");
        Matcher name =
                TYPED.matcher(isBuffer && call.name().length() == "get".length() ? call.name() + "Byte" : call.name());
        // Text is stored a char to a byte as often as a char to two, so an own putChar says nothing of its width.
        if (!name.matches()
                || (name.group(3).equals("Char") && !isBuffer && !isUnsafe)
                || (!isBuffer && !isUnsafe && owner.name().startsWith("java"))) {
            return Optional.empty();
        }
        String verb = name.group(1);
        int values = verb.equals("get") || verb.equals("read") ? 0 : verb.startsWith("compare") ? 2 : 1;
        boolean isAtomic = verb.contains("And") || ATOMIC_WORDS.stream().anyMatch(call.name()::contains);
        List<Expr> arguments = call.arguments();
        int count = arguments.size() - values;
        Expr stored = values > 0 && count >= 0 ? arguments.get(arguments.size() - 1) : null;
        Expr offset = count > 0 ? arguments.get(count - 1) : null;
        if (count < 0
                || count > (isBuffer ? 1 : 2)
                || (offset != null && !offset.type().isIntegral())
                || (stored != null && (stored.type().is(Type.Kind.ARRAY) || isBuffer(stored.type())))
                || (count == 2 && arguments.get(0).type().isIntegral())
                || (count == 0 && !isBuffer && !verb.equals("read") && !verb.equals("write"))) {
            return Optional.empty();
        }
        Expr storage = count == 2 ? arguments.get(0) : isUnsafe ? null : unchained(call.target());
        boolean isHelper = count == 2 && arguments.get(0).type().isArrayOf(Type.Kind.BYTE);
        Access.Api api = isBuffer
                ? Access.Api.BUFFER
                : isUnsafe ? Access.Api.UNSAFE : isHelper ? Access.Api.HELPER : Access.Api.ACCESSOR;
        return Optional.of(new Access(
                call,
                api,
                storage instanceof Expr.Literal ? null : storage,
                offset,
                1,
                bytesOf(name.group(3)),
                stored,
                isAtomic));
    }

    /** A buffer's {@code put} returns the buffer. */
    private static @Nullable Expr unchained(@Nullable Expr target) {
        return target instanceof Expr.Call call && call.name().startsWith("put") ? unchained(call.target()) : target;
    }

    static boolean isBuffer(Type type) {
        return type.is("java.nio.ByteBuffer") || type.is("java.nio.MappedByteBuffer");
    }

    /** The size of a primitive type, in whatever case its name is spelt. */
    static int bytesOf(String primitive) {
        return switch (primitive.toLowerCase(Locale.ROOT)) {
            case "long", "double" -> Long.BYTES;
            case "int", "float" -> Integer.BYTES;
            case "short", "char" -> Short.BYTES;
            default -> Byte.BYTES;
        };
    }
}
