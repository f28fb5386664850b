class Seats {
    @interface IntRange {
        long from();

        long to();
    }

    static long seat(@IntRange(from = 0, to = 40) int number) {
        return 1L << number;
    }
}
