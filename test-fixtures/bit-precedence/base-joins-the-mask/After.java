class Lanes {
    static int lane(int key, int lanes) {
        return (key & (lanes - 1)) + 1;
    }
}
