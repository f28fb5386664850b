class Point {
    static final int LARGEST = 1 << 12 - 1;
    int x;
    int y;

    @Override
    public int hashCode() {
        return x << 5 + y;
    }

    static int port(byte high, byte low) {
        return (high & 0xFF) << 8 + (low & 0xFF);
    }
}
