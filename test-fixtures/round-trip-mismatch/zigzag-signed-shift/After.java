class Zigzag {
    static int fold(int number) {
        return (number << 1) ^ (number >> 31);
    }

    static int unfold(int folded) {
        return (folded >>> 1) ^ -(folded & 1);
    }
}
