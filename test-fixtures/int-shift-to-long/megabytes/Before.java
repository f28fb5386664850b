class Quota {
    static long bytes(int megabytes) {
        return megabytes << 20;
    }
}
