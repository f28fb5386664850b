class Pool {
    static int capacityFor(int wanted) {
        int capacity = 1;
        while (capacity < wanted) {
            capacity *= 2;
        }
        return capacity;
    }
}
