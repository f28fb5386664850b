class Mixer {
    static int turn(int word, int by) {
        return Integer.rotateLeft(word, by);
    }
}
