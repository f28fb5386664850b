class Histogram {
    static int slot(int sample) {
        int slot = 0;
        if (sample >= 0x10000) { sample >>= 16; slot += 16; }
        if (sample >= 0x100) { sample >>= 8; slot += 8; }
        if (sample >= 0x4) { sample >>= 2; slot += 2; }
        if (sample >= 0x2) { slot += 1; }
        return slot;
    }
}
