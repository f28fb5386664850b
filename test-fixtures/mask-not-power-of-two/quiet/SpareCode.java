class SpareCode {
    private static final String[] DAYS = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};

    static String dayOf(int stamp) {
        return DAYS[stamp >>> 5 & 7];
    }
}
