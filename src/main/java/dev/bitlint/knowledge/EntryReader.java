package dev.bitlint.knowledge;

import dev.bitlint.value.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Reads one {@code [[contracts]]} table, and refuses what it does not understand with the line. */
final class EntryReader {
    private static final List<String> KEYS = List.of(
            "owner",
            "method",
            "tags",
            "requires",
            "ensures",
            "when",
            "shape",
            "bitmap",
            "keeps",
            "index",
            "length",
            "access");
    private static final List<String> ACCESS_KEYS = List.of("width", "alignment", "scaled", "raw");
    private static final List<Shape> SHAPES = List.of(Shape.POWER_OF_TWO, Shape.LOW_MASK, Shape.HIGH_MASK);

    private final TomlTable table;
    private final String file;
    private final TomlPosition start;

    private EntryReader(TomlTable table, String file, TomlPosition start) {
        this.table = table;
        this.file = file;
        this.start = start;
    }

    static List<Entry> read(TomlArray tables, String file) {
        List<Entry> entries = new ArrayList<>();
        for (int at = 0; at < tables.size(); at++) {
            TomlPosition start = tables.inputPositionOf(at);
            try {
                TomlTable table = as(TomlTable.class, tables.get(at), "a table under [[contracts]]");
                entries.addAll(new EntryReader(table, file, start).entries());
            } catch (IllegalArgumentException e) {
                throw refusal(file, start, e);
            }
        }
        return entries;
    }

    private List<Entry> entries() {
        for (String key : table.keySet()) {
            each(key, value -> oneOf(KEYS, key));
        }
        List<String> owners = each("owner", EntryReader::text);
        List<Signature> signatures = each("method", value -> Signature.parse(text(value)));
        if (owners.isEmpty() || signatures.isEmpty()) {
            throw new IllegalArgumentException("a contract needs an `owner` and a `method`");
        }
        List<Entry> entries = new ArrayList<>();
        for (Signature signature : signatures) {
            entries.add(new Entry(owners, signature, contractOf(signature)));
        }
        return entries;
    }

    private Contract contractOf(Signature signature) {
        List<Relation> conditions = relations("when", signature);
        List<Contract.Promise> promises = new ArrayList<>();
        for (Relation relation : relations("ensures", signature)) {
            promises.add(new Contract.Promise(conditions, relation));
        }
        Function<Object, Integer> position = value -> signature.positionOf(text(value));
        return new Contract(
                Set.copyOf(each("tags", value -> oneOf(Arrays.asList(Tag.values()), text(value)))),
                relations("requires", signature),
                List.copyOf(promises),
                -1,
                one("shape", value -> oneOf(SHAPES, text(value))).orElse(Shape.NONE),
                byParameter("bitmap", signature, value -> oneOf(Arrays.asList(Bitmap.values()), text(value))),
                byParameter("keeps", signature, value -> number(value, 1, Long.SIZE)),
                Set.copyOf(each("index", position)),
                one("length", position).map(OptionalInt::of).orElse(OptionalInt.empty()),
                one(
                        "access",
                        value -> accessor(as(TomlTable.class, value, "a table, such as { width = 4 }"), signature)));
    }

    private List<Relation> relations(String key, Signature signature) {
        boolean isOfResult = key.equals("ensures");
        List<Relation> all = new ArrayList<>();
        each(key, value -> {
            for (Relation relation : Relation.parse(text(value), signature)) {
                Relation turned = relation.right() instanceof Relation.Result ? relation.mirrored() : relation;
                if ((turned.left() instanceof Relation.Result) != isOfResult
                        || turned.right() instanceof Relation.Result) {
                    throw new IllegalArgumentException(
                            "`" + key + (isOfResult ? "` compares `result` with" : "` compares only")
                                    + " parameters and numbers");
                }
                all.add(turned);
            }
            return value;
        });
        return List.copyOf(all);
    }

    private <T> Map<Integer, T> byParameter(String key, Signature signature, Function<Object, T> reading) {
        Map<Integer, T> values = new HashMap<>();
        each(key, value -> {
            as(TomlTable.class, value, "a table by parameter name")
                    .toMap()
                    .forEach((name, given) -> values.put(signature.positionOf(name), reading.apply(given)));
            return value;
        });
        return Map.copyOf(values);
    }

    private static Accessor accessor(TomlTable access, Signature signature) {
        Map<String, Object> given = access.toMap();
        given.keySet().forEach(key -> oneOf(ACCESS_KEYS, key));
        return new Accessor(
                number(given.getOrDefault("width", 0L), 0, Long.BYTES),
                oneOf(Arrays.asList(Accessor.Alignment.values()), text(given.getOrDefault("alignment", "any"))),
                as(Boolean.class, given.getOrDefault("scaled", false), "true or false"),
                as(Boolean.class, given.getOrDefault("raw", false), "true or false"),
                signature.names().indexOf("storage"),
                signature.names().indexOf("offset"),
                signature.names().indexOf("value"));
    }

    private <T> Optional<T> one(String key, Function<Object, T> reading) {
        Object value = table.get(List.of(key));
        try {
            return value == null ? Optional.empty() : Optional.of(reading.apply(value));
        } catch (IllegalArgumentException e) {
            throw refusal(file, Objects.requireNonNullElse(table.inputPositionOf(List.of(key)), start), e);
        }
    }

    /** A key that takes a list takes a single value too. */
    private <T> List<T> each(String key, Function<Object, T> reading) {
        return one(key, value -> {
                    List<T> values = new ArrayList<>();
                    for (Object item : value instanceof TomlArray list ? list.toList() : List.of(value)) {
                        values.add(reading.apply(item));
                    }
                    return List.copyOf(values);
                })
                .orElse(List.of());
    }

    private static <T> T oneOf(List<T> choices, String word) {
        List<String> spellings = new ArrayList<>();
        for (T choice : choices) {
            spellings.add(choice.toString().toLowerCase(Locale.ROOT).replace('_', '-'));
        }
        if (!spellings.contains(word)) {
            throw new IllegalArgumentException("`" + word + "` is none of " + String.join(", ", spellings));
        }
        return choices.get(spellings.indexOf(word));
    }

    private static int number(Object value, int min, int max) {
        if (value instanceof Long number && number >= min && number <= max) {
            return number.intValue();
        }
        throw new IllegalArgumentException("expected a number from " + min + " to " + max);
    }

    private static String text(Object value) {
        return as(String.class, value, "a string");
    }

    private static <T> T as(Class<T> type, Object value, String expected) {
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException("expected " + expected);
        }
        return type.cast(value);
    }

    private static ContractException refusal(String file, TomlPosition position, IllegalArgumentException cause) {
        return new ContractException(file + ":" + position.line() + ": " + cause.getMessage(), cause);
    }
}
