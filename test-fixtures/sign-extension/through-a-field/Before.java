class Features {
    long both;

    void load(int lower, int upper) {
        both = lower;
        both |= (long) upper << 32;
    }
}
