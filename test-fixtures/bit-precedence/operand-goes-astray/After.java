class Settings {
    static int flags(boolean muted, int rest) {
        return (muted ? 8 : 0) | rest;
    }

    static long megabytes(long bytes) {
        return bytes / (1 << 20);
    }

    static int halfRoundedUp(int count) {
        return (count >> 1) + (count & 1);
    }
}
