class Endian {
    static int swap(int word) {
        return Integer.reverseBytes(word);
    }

    static short swap(short half) {
        return Short.reverseBytes(half);
    }

    static long swap(long word) {
        return Long.reverseBytes(word);
    }
}
