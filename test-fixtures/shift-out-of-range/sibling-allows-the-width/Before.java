class Column {
    private final int width;

    Column(int width) {
        this.width = width;
    }

    long greatest() {
        return width == 64 ? -1L : (1L << width) - 1;
    }

    long cut(long value) {
        return value & (1L << width) - 1;
    }
}
