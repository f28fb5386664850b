package dev.bitlint.knowledge;

import dev.bitlint.value.Shape;
import dev.bitlint.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What is known about one method. Parameters go by their positions, from 0.
 *
 * @param requires what holds of the arguments if the call returns, since it throws otherwise
 * @param promises what holds of the result
 * @param possibleOnes the bits that the result may have, as a long
 * @param shape of the result; a power of two is not 0
 * @param bitmaps the parameters that are taken as bitmaps
 * @param keptBits the parameters of which only so many low bits count
 * @param indexes the parameters that pick an element of the target
 * @param length the parameter that gives the number of elements in the result
 */
public record Contract(
        Set<Tag> tags,
        List<Relation> requires,
        List<Promise> promises,
        long possibleOnes,
        Shape shape,
        Map<Integer, Bitmap> bitmaps,
        Map<Integer, Integer> keptBits,
        Set<Integer> indexes,
        OptionalInt length,
        Optional<Accessor> accessor) {

    /** That of a method about which nothing is known. */
    public static final Contract NONE = ofResult(Set.of(), List.of(), -1);

    /** A relation that holds of the result whenever the conditions hold of the arguments. */
    public record Promise(List<Relation> conditions, Relation relation) {}

    static Contract ofResult(Set<Tag> tags, List<Promise> promises, long possibleOnes) {
        return new Contract(
                tags,
                List.of(),
                promises,
                possibleOnes,
                Shape.NONE,
                Map.of(),
                Map.of(),
                Set.of(),
                OptionalInt.empty(),
                Optional.empty());
    }

    public boolean has(Tag tag) {
        return tags.contains(tag);
    }

    /** Whether the call throws on some arguments, so that the code after it may rely on them. */
    public boolean isGuard() {
        return !requires.isEmpty();
    }

    /** Whether the result takes every value in its range, and not just those that the program chose. */
    public boolean givesAnyBits() {
        return has(Tag.HASH) || has(Tag.RANDOM) || has(Tag.DATA);
    }

    /** Whether it says anything of the result's range or bits. */
    public boolean limitsResult() {
        return !promises.isEmpty() || possibleOnes != -1;
    }

    /** What the result can be whatever the arguments are, as a long. */
    public Value range() {
        Value range = Value.unknown(Long.SIZE);
        for (Promise promise : promises) {
            if (promise.conditions().isEmpty() && promise.relation().right() instanceof Relation.Constant bound) {
                long number = bound.number();
                Optional<Value> narrower = switch (promise.relation().operator()) {
                    case LESS -> range.within(Long.MIN_VALUE, number - 1);
                    case LESS_OR_EQUAL -> range.within(Long.MIN_VALUE, number);
                    case GREATER -> range.within(number + 1, Long.MAX_VALUE);
                    case GREATER_OR_EQUAL -> range.within(number, Long.MAX_VALUE);
                    case EQUAL -> range.within(number, number);
                    default -> range.without(number);
                };
                range = narrower.orElse(range);
            }
        }
        return range.withBits(~possibleOnes, 0).orElse(range);
    }

    public Optional<Bitmap> bitmap(int position) {
        return Optional.ofNullable(bitmaps.get(position));
    }

    /** The bits of an argument that the method looks at. */
    public long usedBits(int position) {
        return Value.allBits(keptBits.getOrDefault(position, Long.SIZE));
    }

    /** All that both say. Where they differ, the other wins. */
    Contract and(Contract other) {
        return new Contract(
                Stream.concat(tags.stream(), other.tags.stream()).collect(Collectors.toUnmodifiableSet()),
                Stream.concat(requires.stream(), other.requires.stream()).toList(),
                Stream.concat(promises.stream(), other.promises.stream()).toList(),
                possibleOnes & other.possibleOnes,
                other.shape == Shape.NONE ? shape : other.shape,
                union(bitmaps, other.bitmaps),
                union(keptBits, other.keptBits),
                Stream.concat(indexes.stream(), other.indexes.stream()).collect(Collectors.toUnmodifiableSet()),
                other.length.isPresent() ? other.length : length,
                other.accessor.isPresent() ? other.accessor : accessor);
    }

    private static <V> Map<Integer, V> union(Map<Integer, V> first, Map<Integer, V> second) {
        Map<Integer, V> both = new HashMap<>(first);
        both.putAll(second);
        return Map.copyOf(both);
    }
}
