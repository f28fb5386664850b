class History {
    private final int[] entries = new int[10];
    private int cursor;

    void add(int entry) {
        entries[cursor] = entry;
        cursor = (cursor + 1) % entries.length;
    }

    int latest() {
        return entries[(cursor - 1) % entries.length];
    }
}
