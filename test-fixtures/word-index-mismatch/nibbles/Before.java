class Nibbles {
    static int at(int[] packed, int index) {
        return packed[index >>> 4] >>> ((index & 7) << 2) & 0xF;
    }
}
