class TestedPrefix {
    private final int length;

    TestedPrefix(String text) {
        length = Integer.parseInt(text);
    }

    int length() {
        return length;
    }

    static int maskOf(TestedPrefix prefix) {
        return prefix.length() == 0 ? 0 : -1 << (32 - prefix.length());
    }
}
