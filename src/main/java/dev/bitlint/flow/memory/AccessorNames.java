package dev.bitlint.flow.memory;

import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The names of the methods that read and write words. */
public final class AccessorNames {
    /** The access modes of a {@code VarHandle} that need alignment: all but plain {@code get} and {@code set}. */
    public static final Set<String> ATOMIC_MODES = Arrays.stream(VarHandle.AccessMode.values())
            .map(VarHandle.AccessMode::methodName)
            .filter(name -> !name.equals("get") && !name.equals("set"))
            .collect(Collectors.toUnmodifiableSet());

    public static final String ARRAY_VIEW = "byteArrayViewVarHandle";

    private static final List<String> WORDS = List.of("Short", "Char", "Int", "Long", "Float", "Double");

    private AccessorNames() {}

    /** The names of the plain accessors of words that start with these verbs. */
    public static List<String> wordAccessors(String... verbs) {
        List<String> names = new ArrayList<>();
        for (String verb : verbs) {
            for (String word : WORDS) {
                String name = verb + word;
                Collections.addAll(names, name, name + "LE", name + "BE", name + "Unaligned");
            }
        }
        return names;
    }

    /** The names of {@code Unsafe}'s accessors of words that need alignment. */
    public static List<String> unsafeAtomics() {
        List<String> names = new ArrayList<>();
        for (String name : List.of(
                "get%Volatile",
                "put%Volatile",
                "get%Acquire",
                "put%Release",
                "get%Opaque",
                "put%Opaque",
                "putOrdered%",
                "compareAndSwap%",
                "compareAndSet%",
                "getAndAdd%",
                "getAndSet%")) {
            for (String word : WORDS) {
                names.add(name.replace("%", word));
            }
        }
        return names;
    }
}
