class Shuffle {
    int reorder(int word) {
        return ((word & 0x7) << 9) | (((word >> 7) & 0xF) << 5) | (((word >> 7) & 0xF) << 1) | ((word >> 11) & 1);
    }
}
