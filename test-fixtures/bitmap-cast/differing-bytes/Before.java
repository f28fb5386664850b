class Distance {
    static int between(byte[] first, byte[] second) {
        return Integer.bitCount(first[0] ^ second[0]);
    }

    static int missing(byte[] wanted, byte[] held) {
        int lacking = wanted[0] & ~held[0];
        return Integer.bitCount(lacking);
    }
}
