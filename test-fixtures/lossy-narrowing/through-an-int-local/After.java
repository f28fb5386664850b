class Stamps {
    static long parse(String text) {
        long millis = Long.parseLong(text);
        return millis;
    }
}
