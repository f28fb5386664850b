import sun.misc.Unsafe;

class Header {
    private static final int KIND_AT = 16;
    private static final int STAMP_AT = 20;
    private static final int TAIL_AT = 12;

    private final Unsafe memory;
    private final long start;

    Header(Unsafe memory, long start) {
        this.memory = memory;
        this.start = start;
    }

    int kind() {
        return memory.getInt(start + KIND_AT);
    }

    long stamp() {
        return memory.getLong(start + STAMP_AT);
    }

    static void publish(Unsafe memory, long header, long tail) {
        memory.putOrderedLong(null, header + TAIL_AT, tail);
    }
}
