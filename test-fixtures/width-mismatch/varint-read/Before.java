class Reader {
    static long read(byte[] in) {
        long value = 0;
        int at = 0;
        for (int shift = 0; shift < 56; shift += 8) {
            byte next = in[at++];
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                break;
            }
        }
        return value;
    }
}
