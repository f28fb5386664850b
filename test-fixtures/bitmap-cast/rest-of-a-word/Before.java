class Cursor {
    static int next(long[] words, int from) {
        long rest = words[0] >>> from;
        return from + Integer.numberOfTrailingZeros((int) rest);
    }
}
