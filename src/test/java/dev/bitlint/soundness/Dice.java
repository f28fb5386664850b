package dev.bitlint.soundness;

import java.util.List;
import java.util.Random;

/** Seeded choices, which lean to the numbers that bit code is made of. */
final class Dice {
    private final Random random;
    private int names;

    Dice(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int chances) {
        return below(chances) == 0;
    }

    String of(String... choices) {
        return choices[below(choices.length)];
    }

    <T> T of(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /** Prefers the last ones, so that code dwells on a few variables and its guards bear on what follows. */
    <T> T recent(List<T> choices) {
        int reach = oneIn(3) ? choices.size() : Math.min(4, choices.size());
        return choices.get(choices.size() - 1 - below(reach));
    }

    String name(String prefix) {
        return prefix + names++;
    }

    String type() {
        return of("int", "int", "int", "int", "int", "long", "long", "byte", "short", "char");
    }

    long number() {
        return switch (below(10)) {
            case 0 -> 1L << below(oneIn(2) ? 32 : 64);
            case 1 -> (1L << below(oneIn(2) ? 33 : 64)) - 1;
            case 2 -> random.nextLong() >> below(64);
            case 3 -> of(List.of(7L, 8L, 15L, 16L, 31L, 32L, 63L, 64L, 127L, 128L, 255L, 256L, 0xFFFFL));
            case 4 -> -below(9);
            case 5 -> below(40);
            default -> below(5);
        };
    }

    String nonZero(String type) {
        String literal = literal(type);
        return literal.matches("(0x)?0L?") ? "8" : literal;
    }

    String literal(String type) {
        return switch (type) {
            case "long" -> number() + "L";
            case "int" -> oneIn(5) ? "0x" + Integer.toHexString((int) number()) : Integer.toString((int) number());
            default -> "(" + type + ") " + (int) number();
        };
    }
}
