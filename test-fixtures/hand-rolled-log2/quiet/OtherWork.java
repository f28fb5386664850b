class OtherWork {
    private static final byte[] TOP_BIT = new byte[256];

    static {
        for (int i = 2; i < TOP_BIT.length; i++) {
            TOP_BIT[i] = (byte) (TOP_BIT[i / 2] + 1);
        }
    }

    static int siftUp(int[] heap, int at) {
        int moves = 0;
        while (at > 1) {
            heap[at] = heap[at >> 1];
            at >>= 1;
            moves++;
        }
        return moves;
    }

    static int[] segments(int level) {
        int shift = 0;
        int count = 1;
        while (count < Math.min(level, 65_536)) {
            shift++;
            count <<= 1;
        }
        return new int[] {shift, count};
    }

    static int topBitOfAShort(int sample) {
        return (sample & 0xFF00) != 0 ? 8 + TOP_BIT[sample >> 8 & 0xFF] : TOP_BIT[sample & 0xFF];
    }
}
