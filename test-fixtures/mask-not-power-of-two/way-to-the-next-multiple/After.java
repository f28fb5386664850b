class Rows {
    static int spare(int dots) {
        return 8 - (dots & 7);
    }
}
