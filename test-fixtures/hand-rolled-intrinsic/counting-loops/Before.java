class Board {
    static int pieces(long occupied) {
        int pieces = 0;
        while (occupied != 0) {
            occupied &= occupied - 1;
            pieces++;
        }
        return pieces;
    }

    static int firstSquare(long occupied) {
        for (int square = 0; square < 64; square++) {
            if ((occupied >>> square & 1) != 0) {
                return square;
            }
        }
        return -1;
    }
}
