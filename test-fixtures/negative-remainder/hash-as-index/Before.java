class Table {
    static String find(String[] cells, String key) {
        return cells[key.hashCode() % cells.length];
    }
}
