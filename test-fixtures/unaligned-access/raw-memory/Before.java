import sun.misc.Unsafe;

class Header {
    private static final int LENGTH_AT = 1;
    private static final int TAIL_AT = 12;

    static int length(Unsafe memory, byte[] frame) {
        return memory.getInt(frame, Unsafe.ARRAY_BYTE_BASE_OFFSET + LENGTH_AT);
    }

    static void publish(Unsafe memory, long header, long tail) {
        memory.putOrderedLong(null, header + TAIL_AT, tail);
    }
}
