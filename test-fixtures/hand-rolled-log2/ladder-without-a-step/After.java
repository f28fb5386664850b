class Histogram {
    static int slot(int sample) {
        return 31 - Integer.numberOfLeadingZeros(Math.max(sample, 1));
    }
}
