class Levels {
    static int top(int levels) {
        return 31 - Integer.numberOfLeadingZeros(levels);
    }
}
