package dev.bitlint.finding;

import java.io.Serializable;

/** What running some code comes to. */
public sealed interface Outcome extends Serializable {
    /** The outcome as reports spell it. */
    String text();

    /** An integer of {@code width} bits, sign-extended to a long. */
    record Bits(long value, int width) implements Outcome {
        @Override
        public String text() {
            return Long.toString(value);
        }
    }

    record Truth(boolean value) implements Outcome {
        @Override
        public String text() {
            return Boolean.toString(value);
        }
    }

    record Throws(String exception) implements Outcome {
        @Override
        public String text() {
            return "throws " + exception;
        }
    }

    record NeverEnds() implements Outcome {
        @Override
        public String text() {
            return "never ends";
        }
    }

    /** An ordinary end, where no particular value is at stake. */
    record Completes() implements Outcome {
        @Override
        public String text() {
            return "completes";
        }
    }
}
