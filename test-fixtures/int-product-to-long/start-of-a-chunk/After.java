class Chunks {
    static long lengthOf(long total, int chunk, int size) {
        return Math.min(size, total - (long) chunk * size);
    }
}
