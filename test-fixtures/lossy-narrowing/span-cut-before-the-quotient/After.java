class Pages {
    static int of(long address, long base, int pageSize) {
        return (int) ((address - base) / pageSize);
    }
}
