class Table {
    static int slots(int entries) {
        if (entries < 1 || entries > 1 << 30) {
            throw new IllegalArgumentException("entries");
        }
        return 1 << (32 - Integer.numberOfLeadingZeros(entries - 1));
    }

    static int largestChunk(int bytes) {
        return Integer.highestOneBit(bytes);
    }
}
