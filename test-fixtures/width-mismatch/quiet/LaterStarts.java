class LaterStarts {
    static int[] rowsOfPasses(int rowCount) {
        return new int[] {((rowCount - 1) >> 3) + 1, (rowCount + 3) >> 3};
    }

    static boolean straddles(int start) {
        int last = start + 3;
        return (start & ~7) != (last & ~7);
    }

    static Integer members(java.math.BigInteger set) {
        return boxed(set.bitCount());
    }

    static Integer boxed(int number) {
        return number < 256 ? Integer.valueOf(number) : null;
    }

    static int lengthOfPair(int high) {
        return 2 * Integer.SIZE - Integer.numberOfLeadingZeros(high);
    }
}
