class Retention {
    static long month() {
        return 30 * 24 * 3600 * 1000;
    }
}
