class OffTheGrid {
    static int flagBetween(int word) {
        return (word & 0x100) == 0 ? word & 0xFF : word >> 9 & 0xFF;
    }

    static int date(int packed) {
        return (packed >> 9) * 400 + (packed >> 5 & 0xF) * 32 + (packed & 0x1F);
    }

    static long advance(long pawns, long empty) {
        return pawns << 16 & empty;
    }

    static boolean isGranted(char wanted, int granted) {
        return (wanted << 16 & granted) != 0;
    }
}
