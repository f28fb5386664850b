class Mixer {
    static int turn(int word, int by) {
        return Integer.rotateLeft(word, by);
    }

    static long round(long a, long b, int by) {
        a += b << 13 | b >>> 51;
        return a ^ Long.rotateRight(b, by);
    }
}
