class Candidates {
    static final int LEFT = 1;
    static final int RIGHT = 2;

    int sides;

    void allowLeft() {
        sides |= LEFT;
    }

    void allowRight() {
        sides |= RIGHT;
    }

    void ruleOutRight() {
        sides &= LEFT;
    }

    boolean mustBeLeft() {
        return sides == LEFT;
    }
}
