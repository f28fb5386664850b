import java.util.Random;

class Draws {
    static boolean looksEven(Random source) {
        long flips = 0;
        for (int round = 0; round < 1000; round++) {
            flips += Long.bitCount(source.nextInt() ^ source.nextInt());
        }
        return Math.abs(flips - 32_000) < 2000;
    }
}
