package dev.bitlint.ir;

import java.util.List;

/**
 * A routine after an edit.
 *
 * @param routine names the same {@link Field} and {@link Method} objects as the original, but for those of local
 *     classes. Its offsets are those of the edited text, so {@link Node#text} and {@link Node#line} don't apply
 * @param newErrors the messages of the compile errors that the original does not have
 * @param isFullyChecked false if a missing library kept the compiler from checking definite assignment, reachability
 *     and captured variables to the end
 */
public record Revision(Routine routine, List<String> newErrors, boolean isFullyChecked) {}
