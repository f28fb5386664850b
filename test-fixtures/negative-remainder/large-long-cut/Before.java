class Shelves {
    private final String[] shelves = new String[10];
    private long turn;

    String of(long key) {
        return shelves[(int) (key >>> 32) % shelves.length];
    }

    String next() {
        return shelves[(int) turn++ % shelves.length];
    }
}
