class Exponents {
    static long power(long base, long exponent) {
        if (exponent < 0) {
            throw new IllegalArgumentException();
        }
        long result = 1;
        while (exponent != 0) {
            if ((exponent & 1) != 0) {
                result *= base;
            }
            base *= base;
            exponent = exponent >> 1;
        }
        return result;
    }

    static long raised(long base, java.io.DataInput in) throws java.io.IOException {
        return power(base, in.readInt());
    }
}
