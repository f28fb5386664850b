class Stack {
    static long startOf(long base, int width, int height, int slice) {
        return base + (long) width * height * slice;
    }
}
