class NeverNegative {
    private int turn;

    String next(String[] names) {
        return names[turn++ % names.length];
    }

    static String cured(String[] cells, String key) {
        return cells[(key.hashCode() % cells.length + cells.length) % cells.length];
    }

    static String tested(String[] cells, String key) {
        int cell = key.hashCode() % cells.length;
        return cells[cell < 0 ? -cell : cell];
    }

    static String masked(String[] cells, String key) {
        return cells[(key.hashCode() & Integer.MAX_VALUE) % cells.length];
    }

    static int absOutside(String key, int shards) {
        return Math.abs(key.hashCode() % shards);
    }

    static int powerOfTwo(String key) {
        return Math.abs(key.hashCode()) % 16;
    }

    static boolean oddLength(String text, int start, int end) {
        return text.length() % 2 == 1 || (end - start) % 2 == 1;
    }
}
