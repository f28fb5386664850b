class Deltas {
    static int read(byte[] in) {
        int value = 0;
        for (byte next : in) {
            value = (value << 8) | (next & 0x7F);
            if ((next & 0x80) == 0) {
                break;
            }
        }
        return value;
    }
}
