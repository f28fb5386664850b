class Levels {
    static int of(int points) {
        return Math.max(4, 33 - Integer.numberOfLeadingZeros(Math.max(points, 1) - 1));
    }
}
