class Lowest {
    static int bit(int word) {
        return word & -word;
    }
}
