package dev.bitlint.source;

import java.util.List;
import java.util.Map;
import spoon.reflect.declaration.CtElement;

/** An annotation as it is written: its type's name, qualified if the imports tell how, and its constant values. */
public record AnnotationValues(String name, Map<String, Object> values) {
    static final String ON_LOCAL = "bitlint.annotations";

    /** Those of a local variable of a primitive type. */
    @SuppressWarnings("unchecked")
    public static List<AnnotationValues> onLocal(CtElement declaration) {
        return declaration.getMetadata(ON_LOCAL) instanceof List<?> all ? (List<AnnotationValues>) all : List.of();
    }
}
