class OneOperandTwice {
    static double square(int points) {
        double digits = Math.log(points);
        return Math.ceil(digits * digits);
    }
}
