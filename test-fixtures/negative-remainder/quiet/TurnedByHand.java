class TurnedByHand {
    private final boolean[] seen = new boolean[512];

    void mark(String word) {
        seen[spread(word) % 512] = true;
    }

    private static int spread(String word) {
        int sum = word.hashCode();
        if (sum < 0) {
            sum = sum * -1;
        }
        return sum;
    }

    static String any(String[] names) {
        return names[new Object().hashCode() % names.length];
    }
}
