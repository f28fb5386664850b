class Alignment {
    static int exponent(int boundary) {
        return Integer.numberOfTrailingZeros(boundary);
    }

    static int height(int nodes, int sofar) {
        return sofar + 31 - Integer.numberOfLeadingZeros(Math.max(nodes, 1));
    }
}
