class Marks {
    static void mark(long[] words, int[] positions) {
        for (int position : positions) {
            words[position >>> 6] |= 1L << position;
        }
    }
}
