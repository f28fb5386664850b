package demo;

class Bits {
    long old(int n) {
        return 1 << n;
    }

    long fresh(int m) {
        return 1 << m;
    }
}
