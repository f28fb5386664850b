class GenerousMasks {
    static int exponent(int word) {
        return (word & 0x7FF00) >>> 10;
    }

    static int more(int group) {
        return (group & 0xF0) >> 7;
    }

    static boolean isLast(int head) {
        return (head & 0x78) >> 5 == 3;
    }
}
