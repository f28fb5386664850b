class Halver {
    static int halve(byte[] samples, int at) {
        samples[at++] >>>= 1;
        return at;
    }
}
