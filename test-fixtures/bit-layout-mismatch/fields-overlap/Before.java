class Opcode {
    int encode(int kind, int size) {
        return ((kind & 0x7) << 4) | (size & 0x1F);
    }
}
