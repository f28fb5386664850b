import java.nio.ByteBuffer;

class NoSignArrives {
    private static final long ALL = -1;

    static long wasAnIndex(int[] scores, int which) {
        return (long) scores[which] << 32 | which;
    }

    static long stirred(long state, long input) {
        return (state ^ input) * 1000003L & 0xFFFFFFFF;
    }

    static long everything(long word) {
        return word & ALL;
    }

    static long extendedByHand(long field) {
        return (field & 0x800000) == 0 ? field : field | 0xFF000000;
    }

    static long signedSamples(ByteBuffer in, long total) {
        long first = in.getInt() & 0xFFFFFFFF;
        return first + (total + in.getInt());
    }

    static int relative(ByteBuffer in) {
        int base = in.get() & 0xFF | (in.get() & 0xFF) << 8;
        return base + in.get();
    }

    static void nibbles(ByteBuffer in, int[] digits) {
        int held = 0;
        for (int at = 0; at < digits.length; at++) {
            if (at % 2 == 0) {
                held = in.get();
            } else {
                held >>>= 4;
            }
            digits[at] = held & 0xF;
        }
    }
}
