class Hops {
    private byte hops;

    void setHops(int count) {
        if (count < 0 || count > 255) {
            throw new IllegalArgumentException();
        }
        hops = (byte) count;
    }

    int hops() {
        return hops & 0xFF;
    }
}
