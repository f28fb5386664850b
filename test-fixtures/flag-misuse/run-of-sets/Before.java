class Modem {
    static int encode(boolean echo, boolean parity, boolean carrier) {
        int bits = 0;
        if (echo) {
            bits |= 0x01;
        }
        if (parity) {
            bits |= 0x02;
        }
        if (carrier) {
            bits |= 0x02;
        }
        return bits;
    }
}
