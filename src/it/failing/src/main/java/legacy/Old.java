package legacy;

class Old {
    long bit(int n) {
        return 1 << n;
    }
}
