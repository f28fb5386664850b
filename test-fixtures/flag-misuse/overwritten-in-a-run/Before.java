class Lengths {
    static int read(java.nio.ByteBuffer in) {
        byte next = in.get();
        int length = next & 0x7F;
        if (next >= 0) {
            return length;
        }
        next = in.get();
        length = (next & 0x7F) << 7;
        if (next >= 0) {
            return length;
        }
        length |= (in.get() & 0x7F) << 14;
        return length;
    }
}
