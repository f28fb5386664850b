class Bounded {
    enum Colour { RED, GREEN, BLUE }

    static long byEnum(Colour colour) {
        return 1 << colour.ordinal();
    }

    static long byLoop(long flags) {
        for (int bit = 0; bit < 12; bit++) {
            flags ^= 1 << bit;
        }
        return flags;
    }

    static long byMask(int selector) {
        return 1 << (selector & 15);
    }

    static long smallField(byte[] bytes) {
        return (bytes[0] & 0xFF) << 8;
    }

    static long madeUnsigned(byte[] bytes) {
        return ((bytes[0] & 0xFF) << 24 | (bytes[1] & 0xFF) << 16) & 0xFFFFFFFFL;
    }

    static long byteOffset(int[] words) {
        return words.length << 2;
    }
}
