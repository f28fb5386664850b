class Tag {
    private static int unsigned(byte[] data, int at) {
        return data[at] & 0xFF;
    }

    static int size(byte[] data, int start) {
        return unsigned(data, start) << 24
                | unsigned(data, start + 1) << 16
                | unsigned(data, start + 2) << 16
                | unsigned(data, start + 3);
    }
}
