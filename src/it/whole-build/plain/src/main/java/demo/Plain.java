package demo;

class Plain {
    long bit(int n) {
        return 1 << n;
    }
}
