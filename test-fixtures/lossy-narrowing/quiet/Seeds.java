import java.util.Random;

class Seeds {
    static int draw() {
        return drawWith((int) System.nanoTime());
    }

    private static int drawWith(long seed) {
        return new Random(seed).nextInt(6);
    }
}
