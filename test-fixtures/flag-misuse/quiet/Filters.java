class Filters {
    static final int SHARED = 8;
    static final int STRICT = 16;

    int options;

    static int shown(int modes, boolean isPlain) {
        modes &= ~STRICT;
        if (isPlain) {
            modes &= SHARED;
        }
        return modes;
    }

    static int inherited(int modes, boolean isRoot) {
        modes &= SHARED;
        if (isRoot) {
            modes &= ~SHARED;
        }
        return modes;
    }

    void share() {
        options |= SHARED;
    }

    void replace(int given) {
        options &= SHARED;
        options |= given;
    }
}
