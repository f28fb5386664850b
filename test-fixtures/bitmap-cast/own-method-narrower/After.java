class Doors {
    static boolean isShut(long doors, int door) {
        return (doors & 1L << door) != 0;
    }

    static boolean check(long doors, int door) {
        return isShut(doors, door);
    }
}
