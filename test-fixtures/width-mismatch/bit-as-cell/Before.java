class Board {
    static String first(long pieces) {
        int square = (int) Long.lowestOneBit(pieces);
        return square / 8 + ":" + square % 8;
    }
}
