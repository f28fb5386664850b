class Similarity {
    static double scale(int first, int second) {
        return Math.sqrt(first * second);
    }
}
