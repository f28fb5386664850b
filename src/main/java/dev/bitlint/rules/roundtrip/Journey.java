package dev.bitlint.rules.roundtrip;

import dev.bitlint.analysis.codec.Decoder;
import dev.bitlint.analysis.codec.Decoder.Decoding;
import dev.bitlint.analysis.codec.Encoder;
import dev.bitlint.analysis.codec.Encoder.Encoding;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Numbers of every size, run through a writer and back through a reader. */
final class Journey {
    private static final long[] SMALL = {1, 2, 3, 5};
    private static final long TWO_BYTES = 0x102;

    /** One number's way. */
    record Leg(long number, Encoding code, Decoding back) {
        boolean arrives() {
            return back.number().equals(OptionalLong.of(number)) && back.takesAll();
        }

        int length() {
            return code.bytes().size();
        }

        /** A code that rounds on purpose gives back a number near by. */
        boolean isLost() {
            return back.isSure()
                    && back.number().stream()
                            .allMatch(other ->
                                    other != number && Math.abs((double) other - number) > Math.abs(number / 8.0));
        }
    }

    final Encoder writer;
    final Decoder reader;

    Journey(Encoder writer, Decoder reader) {
        this.writer = writer;
        this.reader = reader;
    }

    private Optional<Leg> leg(long number) {
        return writer.encode(number).flatMap(code -> reader.decode(code).map(back -> new Leg(number, code, back)));
    }

    /** That is no accident, so they are meant for each other. */
    boolean holdsWhenSmall() {
        return LongStream.of(SMALL)
                .allMatch(number -> leg(number).filter(Leg::arrives).isPresent());
    }

    /** Nearly all codes agree on one byte, so only a longer one shows a pair that nothing else shows. */
    boolean holdsBeyondAByte() {
        return holdsWhenSmall()
                && leg(TWO_BYTES)
                        .filter(way -> way.arrives() && way.length() > 1)
                        .isPresent();
    }

    boolean carries(long number) {
        return leg(number).filter(Leg::arrives).isPresent()
                && holdsWhenSmall()
                && firstLost().isEmpty();
    }

    /** The number 1, if the reader takes the bytes of every small number in the opposite order. */
    Optional<Leg> reversed() {
        return leg(1).filter(one -> one.length() > 1
                && !one.code.hasWords()
                && LongStream.of(SMALL)
                        .allMatch(number -> leg(number)
                                .filter(way -> way.back.isSure() && way.back.takesAll())
                                .filter(way -> way.back
                                        .number()
                                        .equals(OptionalLong.of(number << ((way.length() - 1) * Byte.SIZE))))
                                .isPresent()));
    }

    /** The smallest number that the code is made for, and that does not come back. */
    Optional<Leg> firstLost() {
        boolean isSigned = leg(-2).filter(Leg::arrives).isPresent();
        return firstLostOf(1).or(() -> isSigned ? firstLostOf(-1) : Optional.empty());
    }

    private Optional<Leg> firstLostOf(int sign) {
        int bits = Math.min(
                writer.parameter().type().bits(), reader.routine().returnType().bits());
        List<Leg> legs = IntStream.range(0, bits - 1)
                .boxed()
                .flatMapToLong(bit -> LongStream.of(1L << bit, (2L << bit) - 1))
                .distinct()
                .mapToObj(number -> leg(sign * number))
                .flatMap(Optional::stream)
                .toList();
        int first = (int) legs.stream().takeWhile(leg -> !leg.isLost()).count();
        return first > 0 && first < legs.size() && isInRange(legs, first)
                ? Optional.of(legs.get(first))
                : Optional.empty();
    }

    /** No type says how many bits a code is made for, so something else must show that it has room for the number. */
    private boolean isInRange(List<Leg> legs, int at) {
        Leg lost = legs.get(at);
        if (legs.subList(at, legs.size()).stream().anyMatch(Leg::arrives)) {
            return true;
        } else if (!lost.back.takesAll() || lost.back.number().isEmpty()) {
            return false;
        }
        boolean beginsLongerForm = lost.length() > legs.get(Math.max(0, at - 2)).length();
        boolean beginsByte = Value.bitLength(Math.abs(lost.number)) % Byte.SIZE == 1 && !isWritersFault(lost);
        boolean grows = legs.get(legs.size() - 1).length() > legs.get(0).length();
        return beginsLongerForm || beginsByte || (grows && legs.stream().noneMatch(leg -> isShared(leg, legs)));
    }

    private static boolean isShared(Leg leg, List<Leg> legs) {
        return legs.stream().anyMatch(other -> other.number != leg.number && other.code.equals(leg.code));
    }

    /** Whether the writer gives a lost number the code of another, which no reader could undo. */
    boolean isWritersFault(Leg lost) {
        return lost.back.number().stream()
                .anyMatch(other -> writer.encode(other).equals(Optional.of(lost.code)));
    }
}
