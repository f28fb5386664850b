class Modes {
    static final int READ_ONLY = 0;
    static final int APPEND = 8;

    static String describe(int mode) {
        return ((mode & 3) == READ_ONLY ? "r" : "w") + ((mode & APPEND) != 0 ? "a" : "");
    }
}
