class Sketch {
    static int cappedDepth(int items) {
        return Math.min(20, 32 - Integer.numberOfLeadingZeros(Math.max(items, 1) - 1));
    }

    static int milliBits(int units) {
        return 32 - Integer.numberOfLeadingZeros(Math.max(1000 * units, 1) - 1);
    }

    static int rounds(int[] players) {
        return 32 - Integer.numberOfLeadingZeros(Math.max(players.length, 1) - 1);
    }
}
