class OnePlane {
    static long bytes(int width, int height, int depth) {
        return width * height * depth;
    }
}
