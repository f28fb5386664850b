class Entry {
    static long size(byte[] header) {
        return word(header);
    }

    private static int word(byte[] bytes) {
        return (bytes[0] & 0xFF) << 24 | (bytes[1] & 0xFF) << 16;
    }
}
