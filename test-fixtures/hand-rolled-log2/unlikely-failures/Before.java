class Sketch {
    static int cappedDepth(int items) {
        return Math.min(20, (int) Math.ceil(Math.log(items) / Math.log(2)));
    }

    static int milliBits(int units) {
        return (int) Math.ceil(Math.log(1000 * units) / Math.log(2));
    }

    static int rounds(int[] players) {
        int rounds = 0;
        while (1 << rounds < players.length) {
            rounds++;
        }
        return rounds;
    }
}
