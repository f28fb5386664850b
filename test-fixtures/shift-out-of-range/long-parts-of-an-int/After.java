class Stamp {
    static byte[] upperHalf(long stamp) {
        return new byte[] {
            (byte) (stamp >>> 56),
            (byte) (stamp >>> 48),
            (byte) (stamp >>> 40),
            (byte) (stamp >>> 32)
        };
    }

    static long drained(long buffer) {
        buffer = 0;
        return buffer;
    }
}
