class Mixer {
    static long stir(long lane) {
        return (lane << 5) | (lane >>> 27);
    }
}
