class Sizes {
    static final int PAGE = 2 ^ 12;
    static final int MILLION = 10 ^ 6;

    static int leaves(int depth) {
        return 2 ^ depth;
    }
}
