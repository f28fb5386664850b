class Board {
    static String first(long pieces) {
        int square = Long.numberOfTrailingZeros(pieces);
        return square / 8 + ":" + square % 8;
    }
}
