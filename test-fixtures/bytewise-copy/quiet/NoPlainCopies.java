class NoPlainCopies {
    static void reverse(byte[] from, byte[] to) {
        for (int i = 0; i < from.length; i++) to[i] = from[from.length - 1 - i];
    }

    static void gather(byte[] from, byte[] to, int[] order) {
        for (int i = 0; i < to.length; i++) to[i] = from[order[i]];
    }

    static void oneChannel(byte[] pixels, byte[] red) {
        for (int i = 0; i < red.length; i++) red[i] = pixels[i * 3];
    }

    static void translate(byte[] text, byte[] table) {
        for (int i = 0; i < text.length; i++) text[i] = table[text[i] & 0xFF];
    }

    static void flipCase(byte[] from, byte[] to) {
        for (int i = 0; i < to.length; i++) to[i] = (byte) (from[i] ^ 0x20);
    }

    static void upToZero(byte[] from, byte[] to) {
        for (int i = 0; i < from.length && from[i] != 0; i++) to[i] = from[i];
    }

    static void swap(byte[] one, byte[] other) {
        for (int i = 0; i < one.length; i++) {
            byte held = one[i];
            one[i] = other[i];
            other[i] = held;
        }
    }

    static int copyAndSum(byte[] from, byte[] to) {
        int sum = 0;
        for (int i = 0; i < to.length; i++) {
            to[i] = from[i];
            sum += from[i];
        }
        return sum;
    }

    static void chooseInConstantTime(byte[] one, byte[] other, int mask) {
        for (int i = 0; i < one.length; i++) one[i] ^= (byte) ((one[i] ^ other[i]) & mask);
    }

    static boolean equalInConstantTime(byte[] one, byte[] other) {
        int difference = 0;
        for (int i = 0; i < one.length; i++) difference |= one[i] ^ other[i];
        return difference == 0;
    }
}
