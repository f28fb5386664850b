class Halver {
    static int halve(byte[] samples, int at) {
        samples[at] = (byte) ((samples[at] & 0xFF) >>> 1);
        return at + 1;
    }
}
