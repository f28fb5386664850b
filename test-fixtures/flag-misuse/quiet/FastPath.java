class FastPath {
    static final int FLUSH = 1;
    static final int CLOSE = 2;

    static int cost(int requests) {
        if (requests == CLOSE) {
            return 1;
        }
        int cost = 2;
        if ((requests & FLUSH) != 0) {
            cost += 5;
        }
        return cost;
    }
}
