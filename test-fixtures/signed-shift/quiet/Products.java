class Products {
    static int power(int base, int times) {
        int result = 1;
        while (times != 0) {
            if ((times & 1) != 0) {
                result *= base;
            }
            base *= base;
            times >>= 1;
        }
        return result;
    }

    static int withoutCarries(int left, int right) {
        int product = 0;
        while (right != 0) {
            if ((right & 1) != 0) {
                product ^= left;
            }
            left <<= 1;
            right >>= 1;
        }
        return product;
    }
}
