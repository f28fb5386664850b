class Tiles {
    interface Board {
        int tile(int place);

        String nameOf(int tile);
    }

    static String first(Board board) {
        return board.nameOf(board.tile(0));
    }

    static String at(Board board, int place) {
        return board.nameOf((short) board.tile(place));
    }
}
