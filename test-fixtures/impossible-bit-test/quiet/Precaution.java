class Precaution {
    private static final int NONE = -1;
    private int code;

    void advance(byte[] program, int at) {
        code = program[at] & 0xFF;
    }

    boolean hasCode() {
        return code != NONE;
    }
}
