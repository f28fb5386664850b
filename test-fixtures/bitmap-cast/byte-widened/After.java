class Hamming {
    static int weight(byte[] code) {
        return Integer.bitCount(code[0] & 0xFF);
    }
}
