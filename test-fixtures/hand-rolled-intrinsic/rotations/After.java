class Register {
    static int turn(int word, int by) {
        return Integer.rotateLeft(word, by);
    }

    static String turnedBack(long word, int by) {
        return Long.toHexString(Long.rotateRight(word, by));
    }
}
