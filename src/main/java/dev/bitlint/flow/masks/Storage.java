package dev.bitlint.flow.masks;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Reach;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Uses;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An array, a list, a string or an atomic array, at a place where one of its elements is picked. */
public record Storage(Expr container, Expr index, Expr access) {
    private static final Set<String> ELEMENT_METHODS = Set.of(
            "get",
            "set",
            "charAt",
            "lazySet",
            "getAndSet",
            "compareAndSet",
            "incrementAndGet",
            "getAndIncrement",
            "addAndGet",
            "getAndAdd",
            "getAcquire",
            "setRelease");
    private static final Set<String> LENGTH_METHODS = Set.of("size", "length", "capacity");

    /** All that a value picks an element of. */
    static List<Storage> indexedBy(Flow flow, Expr index, Reach reach) {
        return flow.copies(index, reach).stream()
                .flatMap(copy -> at(copy).stream())
                .toList();
    }

    /** Whether a value picks an element, as it is or after one more operation such as adding an offset. */
    static boolean isPosition(Flow flow, Expr value) {
        return flow.copies(value, Reach.PROGRAM).stream()
                .anyMatch(copy -> at(copy).isPresent()
                        || Uses.operationOn(copy)
                                .filter(step ->
                                        !indexedBy(flow, step, Reach.ROUTINE).isEmpty())
                                .isPresent());
    }

    /** The storage that this very expression is the index of. */
    public static Optional<Storage> at(Expr index) {
        if (index.parent() instanceof Expr.ArrayAccess access && access.index().is(index)) {
            return Optional.of(new Storage(access.array(), index, access));
        }
        if (index.parent() instanceof Expr.Call call
                && call.target() != null
                && (ELEMENT_METHODS.contains(call.name())
                        || (call.name().equals("put") && call.arguments().size() == 2))
                && JdkMethods.isOfJdk(call)
                && !call.method().parameterTypes().isEmpty()
                && call.method().parameterTypes().get(0).is("int")
                && call.argument(0).is(index)) {
            return Optional.of(new Storage(call.target(), index, call));
        }
        return Optional.empty();
    }

    /** The size of an element that is an integer, and otherwise 0. */
    int elementBits() {
        boolean isAtomic = access instanceof Expr.Call call
                && call.name().equals("get")
                && container.type().name().endsWith("Array");
        return isAtomic || access instanceof Expr.ArrayAccess ? access.type().bits() : 0;
    }

    /** The container whose length an expression reads. */
    static Optional<Expr> measuredBy(Expr size) {
        if (size.uncast() instanceof Expr.ArrayLength length) {
            return Optional.of(length.array());
        }
        return size.uncast() instanceof Expr.Call call
                        && LENGTH_METHODS.contains(call.name())
                        && call.arguments().isEmpty()
                ? Optional.ofNullable(call.target())
                : Optional.empty();
    }

    /** The length with which an expression allocates an array, an atomic array or a buffer. */
    static Optional<Expr> allocatedLength(@Nullable Node allocation) {
        if (allocation instanceof Expr.Cast cast) {
            return allocatedLength(cast.operand());
        } else if (allocation instanceof Expr.NewArray array) {
            return array.lengths().stream().findFirst();
        } else if (!(allocation instanceof Expr.Call call
                && JdkMethods.isOfJdk(call)
                && !call.arguments().isEmpty())) {
            return Optional.empty();
        } else {
            boolean allocates = call.name().equals("copyOf")
                    || call.name().startsWith("allocate")
                    || (call.isConstructor() && call.method().owner().name().endsWith("Array"));
            return Optional.of(call.argument(call.arguments().size() - 1))
                    .filter(length -> allocates && length.type().isIntegral());
        }
    }

    /** Whether a size is this storage's length: it is read from it, allocates it, or is the same constant. */
    boolean hasLength(Flow flow, Expr size) {
        Value wanted = flow.value(size);
        return (wanted.isConstant() && hasLength(flow, wanted.constant()))
                || flow.trail(size).stream()
                        .flatMap(copy -> measuredBy(copy).stream())
                        .anyMatch(measured -> Occurrences.shareValue(flow, measured, container))
                || allocatedLengths(flow, container).anyMatch(length -> Occurrences.shareValue(flow, length, size));
    }

    boolean hasLength(Flow flow, long size) {
        Value length = flow.length(container);
        return (length.isConstant() ? length : flow.length(flow.definition(container)))
                .equals(Value.constant(Integer.SIZE, size));
    }

    static Stream<Expr> allocatedLengths(Flow flow, Expr container) {
        return flow.sources(container).stream().flatMap(source -> allocatedLength(source).stream());
    }

    /** Every place in the file that picks an element of this array. */
    Stream<Expr.ArrayAccess> elements(Flow flow) {
        return Occurrences.ofCopies(flow, container)
                .flatMap(mention ->
                        mention.parent() instanceof Expr.ArrayAccess element ? Stream.of(element) : Stream.empty());
    }
}
