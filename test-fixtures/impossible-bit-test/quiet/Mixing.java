import java.util.Random;

class Mixing {
    static int rotated(long state) {
        return (int) (state << 37 | state >>> 27);
    }

    static int finished(long state, long step) {
        return (int) (state * (step | 1L) ^ (state << 37 | state >>> 27));
    }

    static int scrambled(long state) {
        return (int) (state ^ state << 35);
    }

    static int drawn(Random random) {
        return (int) (random.nextLong() << 32 ^ random.nextLong());
    }
}
