class Transform {
    int passes(int points) {
        return 2 * order(points);
    }

    int order(int points) {
        int bit = 31;
        while ((points & 1 << bit) == 0) {
            bit--;
        }
        return bit;
    }
}
