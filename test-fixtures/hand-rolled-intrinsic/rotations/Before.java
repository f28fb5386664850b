class Mixer {
    static int turn(int word, int by) {
        return (word << by) | (word >>> (32 - by));
    }

    static long round(long a, long b, int by) {
        a += b << 13 | b >>> 51;
        return a ^ (b >>> by | b << -by);
    }
}
