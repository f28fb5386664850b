class Residues {
    private final long modulus;

    Residues(long above) {
        modulus = above - 1;
    }

    long minus(long one, long other) {
        long gap = one - other;
        return gap + (gap >> 63 & modulus);
    }

    long evenPart() {
        return -modulus & modulus;
    }

    boolean divides(long number) {
        return number % modulus == 0;
    }
}
