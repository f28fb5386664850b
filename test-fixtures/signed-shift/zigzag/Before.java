class Codes {
    static int decode(int code) {
        return code >> 1 ^ -(code & 1);
    }
}
