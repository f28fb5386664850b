class Sizes {
    static final int PAGE = 1 << 12;
    static final int MILLION = 1000000;

    static int leaves(int depth) {
        return 1 << depth;
    }
}
