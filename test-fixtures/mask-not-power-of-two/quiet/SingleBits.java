class SingleBits {
    static int flag(int word, int place) {
        return word & (1 << place);
    }

    static int bitOfAWord(int word, int start, int place) {
        return (word >>> start & (1 << place)) != 0 ? 1 : 0;
    }

    static int signed(int field, int top) {
        return (field & (1 << top) - 1) - (field & (1 << top)) + (field >>> top);
    }

    static int halfOfAWord(long word, int position) {
        return (int) (word >>> (position & 32));
    }

    static int previous(int slot, int slots) {
        return (slot + slots - 1) & (slots - 1);
    }

    static int column(byte[] rows, int place) {
        int mask = 1 << place;
        return ((rows[0] & mask) << 1 | rows[1] & mask) >>> place;
    }
}
