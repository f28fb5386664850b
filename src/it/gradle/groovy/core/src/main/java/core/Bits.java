package core;

class Bits {
    long bit(int n) {
        return 1 << n;
    }
}
