class Headers {
    static int length(byte[] frame, int at) {
        return 1 + frame[at] & 0x3F;
    }
}
