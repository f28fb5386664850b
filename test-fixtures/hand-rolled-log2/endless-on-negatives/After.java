class Varint {
    static int width(long delta) {
        return 64 - Long.numberOfLeadingZeros(delta);
    }

    static int depth(int node) {
        return 32 - Integer.numberOfLeadingZeros(node);
    }
}
