class WidthOfAHelper {
    static long move(long word, int distance, boolean isUp) {
        if (isUp) {
            word <<= distance;
        } else {
            word >>= distance;
        }
        return word & 0xFFFFFFFFL;
    }

    static long refill(long window, short next) {
        return move(window, 8, true) | (next & 0xFF);
    }

    static long context(long above, long beside) {
        return move(above, 8, true) | move(beside, 4, true);
    }
}
