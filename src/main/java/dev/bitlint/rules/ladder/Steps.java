package dev.bitlint.rules.ladder;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Compares a row of numbers with the rows that rise or fall by a fixed step. */
final class Steps {
    /** A place in the row, and the number that belongs there. */
    record Odd(int position, long expected) {}

    private Steps() {}

    static boolean areRegular(long[] row, int step) {
        return misfits(row, row[0], step).isEmpty()
                || misfits(row, row[0], -step).isEmpty();
    }

    /** The one number that spoils a regular row. {@code fromZero} rows have no negative number, and a short one has 0. */
    static Optional<Odd> oddOneOut(long[] row, int step, boolean fromZero) {
        List<Odd> found = new ArrayList<>();
        for (int signed : new int[] {step, -step}) {
            for (long start : LongStream.of(row[0], row[1] - signed).distinct().toArray()) {
                long least = Math.min(start, start + (long) signed * (row.length - 1));
                List<Odd> misfits = misfits(row, start, signed);
                boolean fits = !fromZero
                        || least == 0
                        || (least > 0
                                && least % step == 0
                                && row.length > 3
                                && LongStream.of(row).min().orElseThrow() > 0);
                if (misfits.size() == 1
                        && fits
                        && isNextToItsTwin(row, misfits.get(0).position())) {
                    found.addAll(misfits);
                }
            }
        }
        return found.stream().findFirst();
    }

    /** At either end, a copy of a distant number starts the row again rather than spoiling it. */
    private static boolean isNextToItsTwin(long[] row, int position) {
        boolean isEnd = position == 0 || position == row.length - 1;
        return !isEnd
                || IntStream.range(0, row.length)
                        .noneMatch(at -> Math.abs(at - position) > 1 && row[at] == row[position]);
    }

    /** In a row of four or eight in any order, the later of two equal numbers where a step between others is absent. */
    static Optional<Odd> oddOneAmong(long[] row, int step) {
        List<Long> absent = LongStream.range(0, row.length)
                .map(at -> at * step)
                .filter(number -> LongStream.of(row).noneMatch(found -> found == number))
                .boxed()
                .toList();
        if ((row.length != 4 && row.length != 8)
                || absent.size() != 1
                || absent.get(0) == 0
                || absent.get(0) == (row.length - 1L) * step) {
            return Optional.empty();
        }
        return IntStream.range(1, row.length)
                .filter(at -> Arrays.stream(row, 0, at).anyMatch(earlier -> earlier == row[at]))
                .mapToObj(at -> new Odd(at, absent.get(0)))
                .findFirst();
    }

    /** The place before which one number of a regular row is left out. */
    static Optional<Odd> gapIn(long[] row, int step) {
        long signed = row[1] > row[0] ? step : -step;
        List<Integer> uneven = IntStream.range(1, row.length)
                .filter(at -> row[at] - row[at - 1] != signed)
                .boxed()
                .toList();
        return uneven.size() == 1 && row[uneven.get(0)] - row[uneven.get(0) - 1] == 2 * signed
                ? Optional.of(new Odd(uneven.get(0), row[uneven.get(0)] - signed))
                : Optional.empty();
    }

    private static List<Odd> misfits(long[] row, long start, long step) {
        return IntStream.range(0, row.length)
                .filter(at -> row[at] != start + step * at)
                .mapToObj(at -> new Odd(at, start + step * at))
                .toList();
    }
}
