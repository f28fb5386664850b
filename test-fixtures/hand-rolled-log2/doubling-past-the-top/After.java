class Pool {
    static int capacityFor(int wanted) {
        if (wanted < 1 || wanted > 1 << 30) {
            throw new IllegalArgumentException("wanted");
        }
        return 1 << -Integer.numberOfLeadingZeros(wanted - 1);
    }
}
