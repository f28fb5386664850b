class OwnVersions {
    private static int turn(int word, int by) {
        return word << by | word >>> -by;
    }

    private static int swap(int word) {
        return word << 24 | (word & 0xFF00) << 8 | word >>> 8 & 0xFF00 | word >>> 24;
    }

    static int swapFirst(int[] words) {
        return (int) swap(words[0]);
    }

    static void topBytes(byte[] bytes, int[] words) {
        for (int i = 0; i < words.length; i++) {
            int top = bytes[i];
            words[i] = (top & 0xFF) << 24;
        }
    }

    static int mix(int a, int b) {
        return turn(swap(a), 7) ^ turn(swap(b), 19);
    }
}
