class Quota {
    static long bytes(int megabytes) {
        return (long) megabytes << 20;
    }
}
