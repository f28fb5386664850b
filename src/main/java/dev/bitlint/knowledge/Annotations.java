package dev.bitlint.knowledge;

import dev.bitlint.ir.Annotation;
import dev.bitlint.ir.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the annotations that state a range, by their simple names, since many libraries declare the same ones. */
final class Annotations {
    private Annotations() {}

    /** What they say of the value that they stand on, as the result of a contract. */
    static Contract contractOf(List<Annotation> annotations) {
        Contract all = Contract.NONE;
        for (Annotation annotation : annotations) {
            String name = annotation.name().substring(annotation.name().lastIndexOf('.') + 1);
            // Bean validation says what a value is to be checked for later, and not what it is.
            Contract stated =
                    annotation.name().contains(".validation.") ? Contract.NONE : contractOf(name, annotation.values());
            if (!stated.equals(Contract.NONE)) {
                all = all.and(stated);
            }
        }
        return all;
    }

    private static Contract contractOf(String name, Map<String, Object> values) {
        return switch (name) {
            case "IntRange", "Range" -> between(values.get("from"), values.get("to"));
            case "Nonnegative", "NonNegative", "IndexFor", "IndexOrHigh", "LengthOf" -> between(0L, null);
            case "Unsigned" -> Contract.ofResult(Set.of(Tag.SIGNLESS), List.of(), -1);
            case "Positive" -> between(1L, null);
            case "GTENegativeOne", "IndexOrLow" -> between(-1L, null);
            case "IntVal" -> oneOf(values.get("value"));
            case "IntDef", "LongDef" -> {
                if (Boolean.TRUE.equals(values.get("open"))) {
                    yield Contract.NONE;
                }
                yield Boolean.TRUE.equals(values.get("flag")) ? anyOf(values.get("value")) : oneOf(values.get("value"));
            }
            case "MagicConstant" ->
                values.containsKey("flags") ? anyOf(values.get("flags")) : oneOf(values.get("intValues"));
            default -> Contract.NONE;
        };
    }

    private static Contract oneOf(@Nullable Object constants) {
        LongSummaryStatistics numbers =
                numbersIn(constants).stream().mapToLong(Long::longValue).summaryStatistics();
        return numbers.getCount() == 0
                ? Contract.NONE
                : between(numbers.getMin(), numbers.getMax()).and(anyOf(constants));
    }

    /** Any of the flags together. */
    private static Contract anyOf(@Nullable Object flags) {
        long all = numbersIn(flags).stream().reduce(0L, (a, b) -> a | b);
        return all == 0 ? Contract.NONE : Contract.ofResult(Set.of(), List.of(), all);
    }

    /** None, unless all are known. */
    private static List<Long> numbersIn(@Nullable Object value) {
        if (value instanceof List<?> list && list.stream().allMatch(Long.class::isInstance)) {
            return list.stream().map(Long.class::cast).toList();
        }
        return value instanceof Long number ? List.of(number) : List.of();
    }

    private static Contract between(@Nullable Object from, @Nullable Object to) {
        List<Contract.Promise> promises = new ArrayList<>();
        if (from instanceof Long least) {
            promises.add(promise(Operator.GREATER_OR_EQUAL, least));
        }
        if (to instanceof Long greatest) {
            promises.add(promise(Operator.LESS_OR_EQUAL, greatest));
        }
        return Contract.ofResult(Set.of(), promises, -1);
    }

    private static Contract.Promise promise(Operator operator, long bound) {
        return new Contract.Promise(
                List.of(), new Relation(new Relation.Result(), operator, new Relation.Constant(bound)));
    }
}
