class Board {
    static boolean changesColour(int from, int to) {
        return (to - from) % 2 != 0;
    }
}
