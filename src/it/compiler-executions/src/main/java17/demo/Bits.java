package demo;

record Bits() {
    long bit(int n) {
        return 1 << n;
    }
}
