class Cache {
    static long bytes(int mebibytes) {
        return mebibytes * 1024 * 1024;
    }
}
