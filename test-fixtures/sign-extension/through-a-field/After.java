class Features {
    long both;

    void load(int lower, int upper) {
        both = lower & 0xFFFFFFFFL;
        both |= (long) upper << 32;
    }
}
