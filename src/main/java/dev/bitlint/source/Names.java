package dev.bitlint.source;

import org.eclipse.jdt.core.compiler.CharOperation;
import org.jspecify.annotations.Nullable;

/** Dotted names. */
final class Names {
    static final String UNKNOWN = "?";

    private Names() {}

    static String of(char @Nullable [][] parts) {
        return parts == null ? "" : new String(CharOperation.concatWith(parts, '.'));
    }

    static String join(String qualifier, String name) {
        return qualifier.isEmpty() ? name : qualifier + "." + name;
    }

    static String qualifier(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }

    static String last(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
