class Lowest {
    static int bit(int word) {
        return 1 << Integer.numberOfTrailingZeros(word);
    }
}
