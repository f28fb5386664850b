package dev.bitlint.analysis.memory;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Type;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The memory behind an array, a buffer or a segment.
 *
 * @param origin the code that makes it
 * @param element the size of the elements of its array on the heap, or 0 if it has none that is known
 * @param start how far into that memory it begins, if that is known. Memory from elsewhere is taken to be aligned
 */
public record Backing(Term origin, int element, OptionalLong start) {
    private static final int DEEPEST = 6;
    private static final OptionalLong ALIGNED = OptionalLong.of(0);

    /** One for each place that the storage may come from. */
    public static List<Backing> of(Term storage) {
        return of(storage, 0);
    }

    private static List<Backing> of(Term storage, int depth) {
        return storage.sources(Reach.PROGRAM).stream()
                .filter(source -> !(source.expression() instanceof Expr.Literal))
                .flatMap(source -> madeBy(source, depth).stream())
                .toList();
    }

    private static List<Backing> madeBy(Term source, int depth) {
        Type element = source.type().element();
        Optional<Term> same = sameMemoryAs(source);
        if (depth > DEEPEST) {
            return List.of(new Backing(source, 0, OptionalLong.empty()));
        } else if (same.isPresent() && same.get().type().element() != null) {
            return madeBy(same.get(), depth + 1).stream()
                    .map(array -> new Backing(source, array.element, ALIGNED))
                    .toList();
        } else if (same.isPresent()) {
            return of(same.get(), depth + 1);
        } else if (element != null || !(source.expression() instanceof Expr.Call call && JdkMethods.isOfJdk(call))) {
            return List.of(new Backing(source, element == null ? 0 : Word.widthOf(element), ALIGNED));
        } else {
            List<Term> arguments = source.operands();
            return switch (call.name()) {
                case "allocate" -> List.of(new Backing(source, isSegment(source) ? 0 : 1, ALIGNED));
                case "map" -> List.of(new Backing(source, 0, arguments.size() > 2 ? known(arguments.get(1)) : ALIGNED));
                case "ofBuffer" -> moved(source.left(), depth, start -> OptionalLong.empty());
                case "alignedSlice" -> moved(source.target().orElse(null), depth, start -> ALIGNED);
                case "slice", "asSlice" -> {
                    OptionalLong skipped = arguments.isEmpty() ? OptionalLong.empty() : known(arguments.get(0));
                    yield moved(
                            source.target().orElse(null),
                            depth,
                            start -> start.isPresent() && skipped.isPresent()
                                    ? OptionalLong.of(start.getAsLong() + skipped.getAsLong())
                                    : OptionalLong.empty());
                }
                default -> List.of(new Backing(source, 0, ALIGNED));
            };
        }
    }

    /** What it wraps or duplicates, so that an offset means the same byte in both. */
    static Optional<Term> sameMemoryAs(Term storage) {
        if (!(storage.expression() instanceof Expr.Call call && JdkMethods.isOfJdk(call))) {
            return Optional.empty();
        }
        return switch (call.name()) {
            case "wrap", "ofArray" -> storage.operands().stream().findFirst();
            case "duplicate", "asReadOnlyBuffer", "asReadOnly", "asByteBuffer", "reinterpret" -> storage.target();
            case "slice", "alignedSlice", "asSlice" -> Optional.empty();
            // A buffer's other methods return the buffer, for chaining.
            default -> storage.target().filter(buffer -> call.type().is("java.nio.ByteBuffer"));
        };
    }

    private static OptionalLong known(Term number) {
        return number.value().isConstant() ? OptionalLong.of(number.value().constant()) : OptionalLong.empty();
    }

    private static List<Backing> moved(@Nullable Term whole, int depth, UnaryOperator<OptionalLong> change) {
        return Stream.ofNullable(whole)
                .flatMap(storage -> of(storage, depth + 1).stream())
                .map(backing -> new Backing(backing.origin, backing.element, change.apply(backing.start)))
                .toList();
    }

    public static boolean isSegment(Term storage) {
        return storage.type().is("java.lang.foreign.MemorySegment");
    }

    /** The start that all of them have. */
    public static OptionalLong startOf(List<Backing> backings) {
        return backings.stream().map(Backing::start).distinct().count() == 1
                ? backings.get(0).start
                : OptionalLong.empty();
    }
}
