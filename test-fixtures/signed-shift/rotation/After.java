class Mixer {
    static int turn(int word, int by) {
        return word << by | word >>> 32 - by;
    }
}
