class Shuffle {
    private int state = 7;

    int pick(int[] cards) {
        int drawn = Math.abs(state * 1103515245 + 12345);
        state = drawn;
        return cards[drawn % cards.length];
    }
}
