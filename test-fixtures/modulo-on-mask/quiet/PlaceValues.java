class PlaceValues {
    static long weight(int base, int place) {
        return base == 2 ? 1L << place : (long) Math.pow(base, place);
    }

    static long below(long number, int base, int place) {
        long mask = weight(base, place);
        return number % mask;
    }
}
