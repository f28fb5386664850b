class Board {
    static boolean changesColour(int fromRow, int toRow) {
        return (toRow - fromRow) % 2 == 1;
    }
}
