package demo;

class Extended {
    long bit(int n) {
        return 1 << n;
    }
}
