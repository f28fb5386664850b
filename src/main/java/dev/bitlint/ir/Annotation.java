package dev.bitlint.ir;

import java.util.Map;

/**
 * An annotation in source. Its type need not be on the class path.
 *
 * @param name qualified, unless its type is missing and the imports don't tell its package
 * @param values the written ones that are constants, spelt as in {@link Expr.Literal}, or lists of those
 */
public record Annotation(String name, Map<String, Object> values) {}
