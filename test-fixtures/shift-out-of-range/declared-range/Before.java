class Seats {
    @interface IntRange {
        long from();

        long to();
    }

    static int seat(@IntRange(from = 0, to = 40) int number) {
        return 1 << number;
    }
}
