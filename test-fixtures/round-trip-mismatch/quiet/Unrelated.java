class Unrelated {
    static int pair(int first, int second) {
        return (first << 8) | (second << 16) | 3;
    }

    static int wordIndex(int entry) {
        return entry >>> 2;
    }

    static int secondOf(int entry) {
        return (entry >>> 16) & 0xFFFF;
    }
}
