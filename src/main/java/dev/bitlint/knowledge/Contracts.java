package dev.bitlint.knowledge;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Type;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;

/** The table of what methods promise and require: the shipped entries, and those of a project. It never changes. */
public final class Contracts {
    private static final Contracts SHIPPED = new Contracts(List.of());

    private final List<Entry> added;
    private final Map<String, List<Entry>> addedByName;

    /** A class of its own, so that the files are read once, when first needed. */
    private static final class Shipped {
        static final Map<String, List<Entry>> BY_NAME = byName(read("jdk.toml", "libraries.toml"));

        private static List<Entry> read(String... files) {
            List<Entry> entries = new ArrayList<>();
            for (String file : files) {
                try (InputStream text = Contracts.class.getResourceAsStream(file)) {
                    TomlParseResult toml = Toml.parse(text);
                    if (toml.hasErrors()) {
                        throw new IllegalStateException(file + ": " + toml.errors());
                    }
                    entries.addAll(EntryReader.read(Objects.requireNonNull(toml.getArray("contracts")), file));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return entries;
        }
    }

    private Contracts(List<Entry> added) {
        this.added = added;
        this.addedByName = byName(added);
    }

    /** The entries for the JDK and for common libraries. */
    public static Contracts shipped() {
        return SHIPPED;
    }

    /** Starts to read the shipped entries on another thread, so that a short scan need not wait for them. */
    public static void preload() {
        Thread reader = new Thread(() -> shippedEntries(), "bitlint-contracts");
        reader.setDaemon(true);
        reader.start();
    }

    /**
     * This table with the {@code [[contracts]]} of a file.
     *
     * @throws ContractException if one of them is wrongly written
     */
    public Contracts with(TomlArray contracts, String fileName) {
        List<Entry> entries = new ArrayList<>(added);
        entries.addAll(EntryReader.read(contracts, fileName));
        return new Contracts(List.copyOf(entries));
    }

    /** All that the table and the method's annotations say of a call: {@link Contract#NONE} if nothing. */
    public Contract of(Expr.Call call) {
        Contract declared = Annotations.contractOf(call.method().annotations());
        return of(call, addedByName, of(call, shippedEntries(), declared));
    }

    /**
     * The type of a call into a missing library. It is unknown unless the call is on an entry's very owner, and the entries
     * that fit agree. The call need not be part of a routine yet.
     */
    public Type resultOf(Expr.Call call) {
        Type result = Type.UNKNOWN;
        for (Map<String, List<Entry>> entries : List.of(shippedEntries(), addedByName)) {
            for (Entry entry : entries.getOrDefault(call.name(), List.of())) {
                Type stated = entry.signature().result();
                if (!stated.isUnknown()
                        && entry.owners().contains(call.method().owner().name())
                        && entry.signature().fits(call)) {
                    if (!result.isUnknown() && !result.equals(stated)) {
                        return Type.UNKNOWN;
                    }
                    result = stated;
                }
            }
        }
        return result;
    }

    /** What its annotations say of a field, whose value counts as the result. */
    public static Contract of(Field field) {
        return Annotations.contractOf(field.annotations());
    }

    /** What its annotations say of a parameter or a local, whose value counts as the result. */
    public static Contract of(Routine routine, Local local) {
        if (local.slot() >= routine.parameters().size()) {
            return Annotations.contractOf(local.annotations());
        }
        return routine.method()
                .map(method -> Annotations.contractOf(method.annotationsOf(local.slot())))
                .orElse(Contract.NONE);
    }

    /** Whether some method of this name has a contract that passes a test. */
    public boolean anyNamed(String name, Predicate<Contract> test) {
        return anyOf(shippedEntries().get(name), test) || anyOf(addedByName.get(name), test);
    }

    private static boolean anyOf(@Nullable List<Entry> entries, Predicate<Contract> test) {
        for (int at = 0; entries != null && at < entries.size(); at++) {
            if (test.test(entries.get(at).contract())) {
                return true;
            }
        }
        return false;
    }

    static Map<String, List<Entry>> shippedEntries() {
        return Shipped.BY_NAME;
    }

    @SuppressWarnings("ReferenceEquality")
    private static Contract of(Expr.Call call, Map<String, List<Entry>> entries, Contract known) {
        Contract all = known;
        for (Entry entry : entries.getOrDefault(call.name(), List.of())) {
            if (entry.appliesTo(call)) {
                all = all == Contract.NONE ? entry.contract() : all.and(entry.contract());
            }
        }
        return all;
    }

    private static Map<String, List<Entry>> byName(List<Entry> entries) {
        Map<String, List<Entry>> index = new HashMap<>();
        for (Entry entry : entries) {
            index.computeIfAbsent(entry.signature().name(), name -> new ArrayList<>())
                    .add(entry);
        }
        index.replaceAll((name, namesakes) -> List.copyOf(namesakes));
        return Map.copyOf(index);
    }
}
