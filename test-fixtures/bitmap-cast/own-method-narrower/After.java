class Doors {
    private long shut;

    void shut(int door) {
        shut |= 1L << door;
    }

    boolean isShut(int door) {
        return has(shut, door);
    }

    static boolean has(long doors, int door) {
        return (doors >>> door & 1) != 0;
    }
}
