import java.util.Random;

class Dice {
    static int roll(Random source, int faces) {
        return source.nextInt() % faces;
    }

    static boolean isOdd(long value) {
        return value % 2 == 1;
    }
}
