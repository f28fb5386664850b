class LowestBit {
    private static final int[] LOWEST = {-1, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};

    static int lowest(int value) {
        if (value == 0) {
            return -1;
        }
        if ((value & 0xF) != 0) {
            return LOWEST[value >>> 0 & 0xF] + 0;
        }
        if ((value & 0xFF) != 0) {
            return LOWEST[value >>> 4 & 0xF] + 4;
        }
        if ((value & 0xFFF) != 0) {
            return LOWEST[value >>> 8 & 0xF] + 8;
        }
        if ((value & 0xFFFF) != 0) {
            return LOWEST[value >>> 12 & 0xF] + 12;
        }
        if ((value & 0xFFFFF) != 0) {
            return LOWEST[value >>> 16 & 0xF] + 16;
        }
        if ((value & 0xFFFFFF) != 0) {
            return LOWEST[value >>> 20 & 0xF] + 20;
        }
        if ((value & 0xFFFFFFF) != 0) {
            return LOWEST[value >>> 24 & 0xF] + 24;
        }
        return LOWEST[value >>> 28] + 28;
    }
}
