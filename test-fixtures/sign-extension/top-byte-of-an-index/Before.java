class Pairs {
    private final int[] counts = new int[65536];

    int count(byte[] text) {
        return counts[text[0] << 8 | text[1] & 0xFF];
    }
}
