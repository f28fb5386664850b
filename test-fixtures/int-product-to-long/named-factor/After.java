class Disk {
    static final int BLOCK = 4096;

    static long end(long start, int blocks) {
        return start + (long) blocks * BLOCK;
    }
}
