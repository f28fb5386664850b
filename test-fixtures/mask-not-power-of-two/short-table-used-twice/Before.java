class Tally {
    private final int[] seen = new int[255];

    void add(byte symbol) {
        seen[symbol & 0xFF]++;
    }

    int countOf(byte symbol) {
        return seen[symbol & 0xFF];
    }
}
