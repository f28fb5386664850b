import java.util.concurrent.atomic.AtomicLongArray;

class Shared {
    private final AtomicLongArray words = new AtomicLongArray(32);

    boolean has(int bit) {
        return (words.get(wordOf(bit)) & 1L << bit) != 0;
    }

    private static int wordOf(int bit) {
        return bit >> 5;
    }
}
