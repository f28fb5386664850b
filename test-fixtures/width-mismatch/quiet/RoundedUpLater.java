class RoundedUpLater {
    static byte[] pack(boolean[] marks, int count) {
        int size = count >> 3;
        byte[] packed = new byte[size << 3 == count ? size : size + 1];
        for (int i = 0; i < count; i++) {
            packed[i >> 3] |= (byte) (marks[i] ? 1 << (i & 7) : 0);
        }
        return packed;
    }
}
