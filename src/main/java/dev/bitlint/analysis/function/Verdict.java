package dev.bitlint.analysis.function;

/** How a snippet stands to a logarithm. */
public sealed interface Verdict {
    Logarithm function();

    /** Proven for every positive input that it does not refuse. */
    record Right(Logarithm function, boolean refuses) implements Verdict {}

    /** Right for the powers of two, and plainly not meant for other numbers. */
    record ForPowersOnly(Logarithm function) implements Verdict {}

    /** It follows the function for the most part, but not at this positive input. */
    record Wrong(Logarithm function, long input) implements Verdict {}
}
