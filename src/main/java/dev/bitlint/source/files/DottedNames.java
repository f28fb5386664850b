package dev.bitlint.source.files;

import org.eclipse.jdt.core.compiler.CharOperation;
import org.jspecify.annotations.Nullable;

/** Dotted names. */
public final class DottedNames {
    public static final String UNKNOWN = "?";

    private DottedNames() {}

    public static String of(char @Nullable [][] parts) {
        return parts == null ? "" : new String(CharOperation.concatWith(parts, '.'));
    }

    public static String join(String qualifier, String name) {
        return qualifier.isEmpty() ? name : qualifier + "." + name;
    }

    public static String qualifier(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }

    public static String last(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
