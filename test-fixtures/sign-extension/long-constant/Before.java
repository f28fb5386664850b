class Words {
    private static final long LOW = 0xFFFFFFFF;

    static long unsigned(int word) {
        return word & LOW;
    }

    static long sum(int first, int second) {
        return (first & LOW) + (second & LOW);
    }
}
