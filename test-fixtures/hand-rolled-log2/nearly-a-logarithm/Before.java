class Sizes {
    static int keyBits(int letters, int places) {
        return (int) Math.ceil(Math.log(letters) * places / Math.log(2));
    }

    static long power(long base, int exponent) {
        long result = 1;
        for (int bit = (int) Math.round(Math.log(exponent) / Math.log(2)); bit > 0; bit--) {
            result *= (exponent >> bit & 1) == 0 ? result : result * base;
        }
        return result;
    }

    static int bucket(int key, int universe, int keys) {
        if (keys < 1 || universe < keys) {
            throw new IllegalArgumentException();
        }
        return key >>> Integer.numberOfTrailingZeros(universe / keys);
    }
}
