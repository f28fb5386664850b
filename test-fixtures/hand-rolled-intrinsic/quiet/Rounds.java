class Rounds {
    private long state;

    static int round(int a, int b, int word, int by) {
        a += b + word;
        return a << by | a >>> (32 - by);
    }

    long next() {
        int by = (int) (state >>> 58);
        state = (state << by | state >>> -by) + 1;
        return state;
    }

    static int fixed(int word) {
        return word << 13 | word >>> 19;
    }
}
