package dev.bitlint.knowledge;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tomlj.TomlArray;

/** The table of what methods promise and require: the shipped entries, and those of a project. It never changes. */
public final class Contracts {
    private static final Contracts SHIPPED = new Contracts(List.of());

    private final List<Entry> added;
    private final Map<String, List<Entry>> addedByName;

    private Contracts(List<Entry> added) {
        this.added = added;
        this.addedByName = Entry.byName(added);
    }

    /** The entries for the JDK and for common libraries. */
    public static Contracts shipped() {
        return SHIPPED;
    }

    /** Starts to load the parser on another thread, by asking about a common name, so that a short scan need not wait for it. */
    public static void preload() {
        Thread reader = new Thread(() -> ShippedContracts.named("hashCode"), "bitlint-contracts");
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
        return of(call, named(call.name()), declared);
    }

    /**
     * The type of a call into a missing library. It is unknown unless the call is on an entry's very owner, and the entries
     * that fit agree. The call need not be part of a routine yet.
     */
    public Type resultOf(Expr.Call call) {
        Type result = Type.UNKNOWN;
        for (Entry entry : named(call.name())) {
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
        List<Entry> entries = named(name);
        for (int at = 0; at < entries.size(); at++) {
            if (test.test(entries.get(at).contract())) {
                return true;
            }
        }
        return false;
    }

    private List<Entry> named(String name) {
        List<Entry> own = addedByName.get(name);
        return own == null
                ? ShippedContracts.named(name)
                : Stream.concat(ShippedContracts.named(name).stream(), own.stream())
                        .toList();
    }

    @SuppressWarnings("ReferenceEquality")
    private static Contract of(Expr.Call call, List<Entry> entries, Contract known) {
        Contract all = known;
        for (Entry entry : entries) {
            if (entry.appliesTo(call)) {
                all = all == Contract.NONE ? entry.contract() : all.and(entry.contract());
            }
        }
        return all;
    }
}
