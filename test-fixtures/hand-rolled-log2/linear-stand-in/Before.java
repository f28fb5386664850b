class Ring {
    int log2Entries;

    void resize(int order) {
        int entries = 1 << (order & 15);
        log2Entries = entries - 1;
    }

    static long frame(long address, int pageShift) {
        long pageSize = 1L << (pageShift & 31);
        return address >>> pageSize;
    }
}
