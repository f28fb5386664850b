class Levels {
    static int top(int levels) {
        return 63 - Integer.numberOfLeadingZeros(levels);
    }
}
