package dev.bitlint.source;

import java.util.List;
import spoon.reflect.declaration.CtTypeMember;

/**
 * A member after an edit.
 *
 * @param newErrors the messages of the compile errors that the edit brought
 * @param isFullyChecked whether the compiler's flow analysis got to the end
 */
public record Revised(CtTypeMember element, List<String> newErrors, boolean isFullyChecked) {}
