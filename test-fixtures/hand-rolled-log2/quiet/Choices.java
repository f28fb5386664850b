class Choices {
    static int kindOf(int flags) {
        if ((flags & 0x01) != 0) return 1;
        if ((flags & 0x02) != 0) return 2;
        if ((flags & 0x04) != 0) return 3;
        if ((flags & 0x08) != 0) return 4;
        if ((flags & 0x10) != 0) return 5;
        if ((flags & 0x20) != 0) return 6;
        if ((flags & 0x40) != 0) return 7;
        if ((flags & 0x80) != 0) return 8;
        return 0;
    }

    static int cappedIfAsked(int size, boolean asked) {
        int bits = 0;
        if (asked) while (bits < 20 && 1 << bits < size) bits++;
        return bits;
    }

    static int grown(int wanted) {
        return wanted < 8 ? 8 : wanted > 1 << 30 ? wanted : doubled(wanted);
    }

    static int stepped(int wanted) {
        if (wanted > 1 << 22) {
            return (wanted >> 22 << 22) + (1 << 22);
        } else {
            int size = 64;
            while (size < wanted) {
                size <<= 1;
            }
            return size;
        }
    }

    private static int doubled(int wanted) {
        int size = 1;
        while (size < wanted) {
            size <<= 1;
        }
        return size;
    }
}
