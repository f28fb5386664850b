class InverseSeed {
    static int inverse(int odd) {
        int guess = 2 ^ odd * 3;
        guess *= 2 - odd * guess;
        guess *= 2 - odd * guess;
        return guess * (2 - odd * guess);
    }
}
