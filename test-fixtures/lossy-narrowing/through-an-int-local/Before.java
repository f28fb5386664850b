class Stamps {
    static long parse(String text) {
        int millis = (int) Long.parseLong(text);
        return millis;
    }
}
