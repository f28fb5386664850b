class Distance {
    static int between(byte[] first, byte[] second) {
        return Integer.bitCount((first[0] ^ second[0]) & 0xFF);
    }

    static int missing(byte[] wanted, byte[] held) {
        int lacking = (wanted[0] & ~held[0]) & 0xFF;
        return Integer.bitCount(lacking);
    }
}
