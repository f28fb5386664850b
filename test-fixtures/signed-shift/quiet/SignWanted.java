class SignWanted {
    static int zigzag(int number) {
        return number << 1 ^ number >> 31;
    }

    static int maskedFill(int word) {
        return word << 12 | word >> 20 & 0xFFF;
    }

    static int signedTopField(int word) {
        return word >> 24;
    }

    static int words(int bytes) {
        return (bytes + 7 & ~7) >> 3;
    }

    static int digitSum(int number) {
        int sum = 0;
        while (number > 0) {
            sum += number & 0xF;
            number >>= 4;
        }
        return sum;
    }
}
