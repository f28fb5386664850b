class Stamps {
    static byte[] encode(long stamp) {
        byte[] bytes = new byte[8];
        for (int i = 0; i < 8; i++) {
            bytes[7 - i] = (byte) (stamp >>> 8 * i);
        }
        return bytes;
    }

    static long decode(byte[] bytes) {
        long stamp = 0;
        for (int i = 0; i < 8; i++) {
            stamp = stamp << 8 | bytes[i] & 0xFF;
        }
        return stamp;
    }
}
