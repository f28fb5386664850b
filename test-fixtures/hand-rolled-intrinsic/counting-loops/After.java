class Board {
    static int pieces(long occupied) {
        return Long.bitCount(occupied);
    }

    static int firstSquare(long occupied) {
        return occupied == 0 ? -1 : Long.numberOfTrailingZeros(occupied);
    }
}
