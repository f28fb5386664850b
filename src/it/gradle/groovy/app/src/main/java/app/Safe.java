package app;

class Safe {
    long bit(int n) {
        return 1 << core.Sizes.small(n);
    }
}
