class Rounding {
    static long toEvenMebibytes(long bytes) {
        long bias = 0x7FFFF + (bytes & 0x100000 >> 20);
        return (bytes + bias) >>> 20;
    }
}
