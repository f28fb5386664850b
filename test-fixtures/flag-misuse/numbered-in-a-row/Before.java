class Edges {
    static final int TOP = 2;
    static final int LEFT = 3;
    static final int BOTTOM = 4;
    static final int RIGHT = 5;

    static String describe(int edges) {
        return ((edges & TOP) != 0 ? "t" : "")
                + ((edges & LEFT) != 0 ? "l" : "")
                + ((edges & BOTTOM) != 0 ? "b" : "")
                + ((edges & RIGHT) != 0 ? "r" : "");
    }
}
