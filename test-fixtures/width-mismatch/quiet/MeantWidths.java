import java.math.BigInteger;

class MeantWidths {
    static long[] kindAndTime(int word) {
        return new long[] {word >>> 28, word & 0xFFFFFFFL};
    }

    static int twelveBits(short word) {
        return word & 0xFFF;
    }

    static boolean areFarApart(BigInteger one, BigInteger other) {
        return one.xor(other).bitCount() > 32;
    }

    static int bytesWithAMark(long length) {
        if (length < 0xFF) {
            return 1;
        } else if (length <= 0xFFFF) {
            return 3;
        }
        return length <= 0xFFFFFFFFL ? 5 : 9;
    }

    static int bytesOfAStep(long last, long next) {
        return 8 - Long.numberOfLeadingZeros(next - last) / 8;
    }

    static long foldedInt(int delta) {
        long wide = delta;
        return wide << 1 ^ wide >> 31;
    }
}
