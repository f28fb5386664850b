class Logarithm {
    static long rounds(double cells) {
        int digits = (int) Math.log(cells);
        return digits * 5000;
    }
}
