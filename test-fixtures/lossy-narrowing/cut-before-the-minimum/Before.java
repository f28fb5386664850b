class Pieces {
    static int sizeOf(long whole, int piece, int size) {
        return Math.min((int) (whole - (long) piece * size), size);
    }
}
