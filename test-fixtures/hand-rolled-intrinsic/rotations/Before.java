class Mixer {
    static int turn(int word, int by) {
        return (word << by) | (word >>> (32 - by));
    }

    static long round(long a, long b) {
        a += b << 13 | b >>> 51;
        b ^= a >>> 17 | a << 47;
        return (a << 32) + (a >>> 32) ^ b;
    }
}
