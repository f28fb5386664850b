class Alarms {
    static String state(int raised) {
        int count = Integer.bitCount(raised);
        return count == 0 ? "calm" : "alarmed";
    }
}
