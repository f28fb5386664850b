class Rank {
    static int below(long[] words, int key) {
        int low = key & 0xFFFF;
        return Long.bitCount(words[low >> 6] & ((1L << low) - 1));
    }
}
