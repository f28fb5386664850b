class Free {
    static boolean has(long[] words, long block) {
        int at = (int) (block / 64);
        long bit = 1L << (block % 32);
        return (words[at] & bit) != 0;
    }
}
