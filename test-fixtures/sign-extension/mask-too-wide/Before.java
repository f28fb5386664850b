class Samples {
    static int level(byte[] samples, int at) {
        return samples[at] & 0xFFFF;
    }
}
