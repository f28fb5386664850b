class Frames {
    static long whole(long bytes, int frame) {
        return (bytes & frame) == 0 ? bytes : bytes & -frame;
    }
}
