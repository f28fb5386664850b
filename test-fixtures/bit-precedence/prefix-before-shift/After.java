class Register {
    static int secondByte(int word) {
        return (byte) (word >> 8);
    }

    static int clearPair(int word, int pair) {
        word &= ~(3 << 2 * (pair & 15));
        return word;
    }
}
