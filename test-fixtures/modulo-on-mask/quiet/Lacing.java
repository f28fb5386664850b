class Lacing {
    static int lace(int size, byte[] table) {
        boolean needsEnd = size % 255 == 0;
        int at = 0;
        for (; size > 0; size -= 255) {
            table[at++] = (byte) Math.min(size, 255);
        }
        return needsEnd ? at + 1 : at;
    }

    static int check(int sum, int[] steps, int size) {
        for (int i = 0; i < size; i++) {
            sum = sum << 8 ^ steps[(sum >>> 24) & 0xFF];
        }
        return sum;
    }
}
