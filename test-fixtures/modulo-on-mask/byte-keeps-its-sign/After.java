class Unsigned {
    static int of(byte raw) {
        return raw & 0xFF;
    }
}
