class OtherMasks {
    private static final int LIMIT = 5 << 20;
    private static final int ROOM = 8;
    private final int[] byFlags = new int[7];
    private final int[] three = new int[3];
    private final int[] cells = new int[ROOM];

    static int withoutLowestBit(int bits) {
        return bits & (bits - 1);
    }

    static int evenAndPositive(int value) {
        return value & (Integer.MAX_VALUE - 1);
    }

    static int belowTheGap(int size) {
        return size >>> 16 & (LIMIT - 1);
    }

    int styled(int flags) {
        return byFlags[flags & 6];
    }

    int guarded(int code) {
        int kind = code & 3;
        return kind == 3 ? 0 : three[kind];
    }

    int tagged(int cursor) {
        return cells[(cursor & (ROOM - 1) << 1) >> 1];
    }

    static void printLowerHalves() {
        for (int code = 0; code < 256; code++) {
            if ((code & 64) == 0) {
                System.out.println(code);
            }
        }
    }
}
