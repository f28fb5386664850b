class Offset {
    static long within(long address, int level) {
        long span = 1L << (level & 15);
        address >>>= 1;
        address &= span - 1;
        return address;
    }
}
