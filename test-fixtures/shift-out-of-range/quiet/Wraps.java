class Wraps {
    private static final int WIDTH = 64;
    static final long ALL = WIDTH == 64 ? -1L : (1L << WIDTH) - 1;
    static final int DIGIT = -1 >>> (64 - 30);

    static void fill(long[] words) {
        for (int i = 0; i < 66; i++) {
            words[i >>> 6] |= 1L << i;
        }
    }

    static long secondWord(char c) {
        return c >= 64 && c < 128 ? 1L << c : 0;
    }

    static int twoWords(int low, int high) {
        int sum = 0;
        for (int i = 0; i < 64; i++) {
            sum += i * ((i < 32 ? low : high) >>> i & 1);
        }
        return sum;
    }

    static int sameAsOnALong(int x) {
        return (x >> 63) + (x << 56 >> 56) + (x | x >>> 32);
    }

    static long fullWidthApart(int n) {
        if (n < 0 || n > 64) {
            throw new IllegalArgumentException("n");
        }
        return n == 64 ? -1L : (1L << n) - 1;
    }

    static int rotated(int x, int n) {
        if (n < 0 || n > 32) {
            throw new IllegalArgumentException("n");
        }
        return x << n | x >>> (32 - n);
    }

    static long straddling(long[] words, int position, int size) {
        int start = position & 63;
        long low = words[position >>> 6] >>> start;
        return start + size <= 64 ? low : low | words[(position >>> 6) + 1] << (64 - start);
    }

    static long topAligned(long value, int count) {
        if (count < 0 || count > 32) {
            throw new IllegalArgumentException("count");
        }
        return value << 64 - count;
    }

    static long boundByArithmetic(long value, long span, int distance) {
        return Long.numberOfLeadingZeros(span) < distance ? 0 : value << distance;
    }

    static long unknownOrNegative(long x, int n) {
        return (x << n) + (x >>> -5) + (x << 0);
    }

    static int commonPowerOfTwo(int a, int b) {
        if (a == 0 || b == 0) {
            return 0;
        }
        return 1 << Math.min(Integer.numberOfTrailingZeros(a), Integer.numberOfTrailingZeros(b));
    }
}
