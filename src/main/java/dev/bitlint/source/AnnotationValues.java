package dev.bitlint.source;

import java.util.Map;

/** An annotation as it is written: its type's name, qualified if the imports tell how, and its constant values. */
public record AnnotationValues(String name, Map<String, Object> values) {}
