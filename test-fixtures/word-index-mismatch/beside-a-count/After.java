class Marks {
    final long[] words = new long[4];

    void mark(int place) {
        words[place >>> 6] |= 1L << (place & 63);
    }

    int inFirstWord() {
        return Long.bitCount(words[0]);
    }
}
