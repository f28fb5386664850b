class Mixer {
    static long stir(long lane) {
        return Long.rotateLeft(lane, 5);
    }
}
