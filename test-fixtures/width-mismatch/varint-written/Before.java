class Writer {
    static int write(byte[] out, int value) {
        int at = 0;
        while ((value & ~0x7F) != 0) {
            out[at++] = (byte) ((value & 0x7F) | 0x80);
            value >>>= 8;
        }
        out[at++] = (byte) value;
        return at;
    }
}
