class OwnWidths {
    private final int depth;
    private final int step;

    OwnWidths(double levels, int page) {
        depth = (int) Math.ceil(Math.sqrt(levels));
        step = Integer.bitCount(page - 1);
    }

    long sample(long word) {
        return word & ((1 << depth) - 1);
    }

    boolean isBelowZero(long word) {
        return (word & (1 << (depth - 1))) != 0;
    }

    long span(int first, int last) {
        long bytes = (last - first) << step;
        return bytes;
    }

    static int raised(int word, int level, int place) {
        long moved = level << place;
        return moved > word ? (int) (word | moved) : word;
    }
}
