class Doors {
    static boolean isShut(int doors, int door) {
        return (doors & 1 << door) != 0;
    }

    static boolean check(long doors, int door) {
        return isShut((int) doors, door);
    }
}
