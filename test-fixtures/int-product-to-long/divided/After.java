class Clip {
    static long millis(int samples, int rate) {
        return samples * 1000L / rate;
    }
}
