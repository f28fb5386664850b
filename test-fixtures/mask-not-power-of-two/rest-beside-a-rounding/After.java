class Frames {
    static long whole(long bytes, int frame) {
        return (bytes & (frame - 1)) == 0 ? bytes : bytes & -frame;
    }
}
