package dev.bitlint.flow.memory;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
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

    private AccessorNames() {}
}
