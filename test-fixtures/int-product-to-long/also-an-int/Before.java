class Limits {
    static long apply(StringBuilder log, int seconds) {
        log.append(Integer.toString(seconds * 1000));
        return seconds * 1000;
    }
}
