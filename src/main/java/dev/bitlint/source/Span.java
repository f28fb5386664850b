package dev.bitlint.source;

/** Offsets in a file, each end one past the last char. The outer ones take in the brackets around an expression. */
public record Span(int start, int end, int outerStart, int outerEnd) {
    static Span of(int start, int end) {
        return new Span(start, end, start, end);
    }
}
