class Search {
    static int middle(int low, int high) {
        return low + ((high - low) >> 1);
    }

    static int littleEndian(byte[] pair) {
        return (pair[0] & 0xFF) + ((pair[1] & 0xFF) << 8);
    }
}
