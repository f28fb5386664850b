class Mixer {
    static int turn(int word, int by) {
        return Integer.rotateLeft(word, by);
    }

    static long round(long a, long b) {
        a += Long.rotateLeft(b, 13);
        b ^= Long.rotateRight(a, 17);
        return Long.rotateLeft(a, 32) ^ b;
    }
}
