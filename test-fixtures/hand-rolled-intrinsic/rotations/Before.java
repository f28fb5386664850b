class Register {
    static int turn(int word, int by) {
        return (word << by) | (word >>> (32 - by));
    }

    static String turnedBack(long word, int by) {
        return Long.toHexString(word >>> by | word << -by);
    }
}
