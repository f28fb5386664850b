class Little {
    static int read(byte[] bytes) {
        int word = 0;
        for (int at = 0; at < Integer.BYTES; at++) {
            word |= (bytes[at] & 0xFF) << at;
        }
        return word;
    }
}
