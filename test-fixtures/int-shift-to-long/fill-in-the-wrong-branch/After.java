class Samples {
    static long of(byte top, int rest) {
        if ((top & 0x80) == 0) {
            return 0xFFL << 24 | rest & 0xFFFFFF;
        }
        return rest & 0xFFFFFF;
    }
}
