package dev.bitlint.finding;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Inputs on which the code goes wrong.
 *
 * @param showBits whether bits are lost or smeared, so that a drawing of the two patterns helps
 * @param isCertain whether every guard on the way is known to let the inputs through
 * @param result how the whole routine then ends, where that is known and is not just {@code actual}
 */
public record Witness(
        List<Input> inputs,
        Outcome actual,
        Outcome expected,
        boolean showBits,
        Subject subject,
        boolean isCertain,
        @Nullable Result result)
        implements Serializable {
    /** For inputs on which the code was run as a whole. */
    public Witness(List<Input> inputs, Outcome actual, Outcome expected, boolean showBits, Subject subject) {
        this(inputs, actual, expected, showBits, subject, true, null);
    }

    public record Result(String routine, Outcome actual, Outcome expected) implements Serializable {}

    /** Named by its variable, or by an operand's source text such as {@code buffer[at]}. */
    public record Input(String name, String type, long value) implements Serializable {
        public String text() {
            return type.equals("boolean") ? Boolean.toString(value != 0) : Long.toString(value);
        }
    }

    /** The code that gives {@code actual} on the inputs, as offsets into the file. */
    public sealed interface Subject extends Serializable {
        int start();

        int end();
    }

    /** An expression whose value is converted to the primitive {@code type}. */
    public record Expression(int start, int end, String type) implements Subject {}

    /** Statements that return the outcome, or else leave it in the variable {@code result}. */
    public record Statements(int start, int end, @Nullable String result) implements Subject {}
}
