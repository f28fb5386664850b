class Alarms {
    static String state(int raised) {
        return raised == 0 ? "calm" : "alarmed";
    }
}
