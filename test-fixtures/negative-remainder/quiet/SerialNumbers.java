class SerialNumbers {
    static String shelf(String[] shelves, long key) {
        return shelves[(int) (key >>> 32) % shelves.length];
    }
}
