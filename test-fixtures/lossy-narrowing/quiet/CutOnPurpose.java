class CutOnPurpose {
    private long count;

    static long wrap(long number, int width) {
        return width == 64 ? number : (int) number;
    }

    void grow(long more) {
        count += more;
    }

    Bag bag() {
        return new Bag((int) count);
    }

    static final class Bag {
        final long room;

        Bag(long capacity) {
            room = capacity;
        }
    }
}
