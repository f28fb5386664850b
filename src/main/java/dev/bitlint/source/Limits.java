package dev.bitlint.source;

/** The largest input that is analysed. Past these, a file is refused before it costs much time or memory. */
final class Limits {
    static final int FILE_MEGABYTES = 32;

    private Limits() {}

    static BadSourceException tooDeep(String text, int offset) {
        return new BadSourceException("line " + new Lines(text).lineOf(offset) + ": the code is nested too deeply");
    }
}
