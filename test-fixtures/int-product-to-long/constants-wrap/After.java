class Retention {
    static long month() {
        return 30L * 24 * 3600 * 1000;
    }
}
