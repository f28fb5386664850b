package dev.bitlint.source;

import java.util.List;

/**
 * A member after an edit.
 *
 * @param newErrors the messages of the compile errors that the edit brought
 * @param isFullyChecked whether the compiler's flow analysis got to the end
 */
public record Revised(Model model, List<String> newErrors, boolean isFullyChecked) {}
