class Bits {
    static void pack(int[] bits, int[] bytes) {
        int pending = 0;
        for (int i = 0; i < bits.length; i++) {
            pending = (bits[i] & 1) << (i & 7);
            if ((i & 7) == 7) {
                bytes[i >>> 3] = pending;
                pending = 0;
            }
        }
    }
}
