class RangesOfTheirOwn {
    int state;
    int[] codes;

    int withState(int word) {
        return word & ~0x70 | (state & 0xF) << 4;
    }

    int opcode(int kind, int at) {
        return (kind & 0x7) << 4 | codes[at] & 0x1F;
    }
}
