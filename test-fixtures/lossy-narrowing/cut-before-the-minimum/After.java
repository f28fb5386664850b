class Pieces {
    static int sizeOf(long whole, int piece, int size) {
        return (int) Math.min(whole - (long) piece * size, size);
    }
}
