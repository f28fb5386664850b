class Table {
    static String find(String key, String[] slots) {
        return slots[Math.floorMod(key.hashCode() < 0 ? key.hashCode() * -1 : key.hashCode(), 10)];
    }
}
