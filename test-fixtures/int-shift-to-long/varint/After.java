class Varint {
    static long read(byte[] groups) {
        long total = 0;
        for (int at = 0; at < groups.length; at++) {
            total |= (groups[at] & 0x7FL) << 7 * at;
        }
        return total;
    }
}
