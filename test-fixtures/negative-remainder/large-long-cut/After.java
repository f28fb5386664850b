class Shelves {
    private final String[] shelves = new String[10];
    private long turn;

    String of(long hash) {
        return shelves[(int) ((hash >>> 32) % shelves.length)];
    }

    String next() {
        return shelves[Math.floorMod((int) turn++, shelves.length)];
    }
}
