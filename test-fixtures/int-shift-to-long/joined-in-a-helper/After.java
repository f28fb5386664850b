class Entry {
    static long size(byte[] header) {
        return word(header);
    }

    private static long word(byte[] bytes) {
        return (bytes[0] & 0xFFL) << 24 | (bytes[1] & 0xFF) << 16;
    }
}
