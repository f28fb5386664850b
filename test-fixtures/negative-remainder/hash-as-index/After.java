class Table {
    static String find(String[] cells, String key) {
        return cells[Math.floorMod(key.hashCode(), cells.length)];
    }
}
