import java.math.BigInteger;

class Sizes {
    static int keyBits(int letters, int places) {
        return BigInteger.valueOf(letters).pow(places).subtract(BigInteger.ONE).bitLength();
    }

    static long power(long base, int exponent) {
        long result = 1;
        for (int bit = 31 - Integer.numberOfLeadingZeros(exponent); bit >= 0; bit--) {
            result *= (exponent >> bit & 1) == 0 ? result : result * base;
        }
        return result;
    }

    static int bucket(int key, int universe, int keys) {
        if (keys < 1 || universe < keys) {
            throw new IllegalArgumentException();
        }
        return key >>> (31 - Integer.numberOfLeadingZeros(universe / keys));
    }
}
