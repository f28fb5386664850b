package app;

class Fixture {
    long bit(int n) {
        return 1 << n;
    }
}
