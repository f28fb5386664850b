class SeenTo {
    static char lastDigit(long number, char[] digits) {
        boolean isSmall = number <= Integer.MAX_VALUE;
        int small = isSmall ? (int) number : 0;
        return digits[small % digits.length];
    }

    static int pivots(int[] keys, int rounds) {
        int state = 12345;
        int sum = 0;
        for (int round = 0; round < rounds; round++) {
            state = Math.abs(state * 1103515245 + 1);
            sum += keys[state % keys.length];
        }
        return sum;
    }
}
