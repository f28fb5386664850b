class WordMeant {
    static long mixed(long high, int low) {
        return high ^ (low << 21 | low >>> 11);
    }

    static long exponent(double number) {
        int power = (int) Math.floor(Math.log(number) / Math.log(2));
        return (power + 100) << 22;
    }
}
