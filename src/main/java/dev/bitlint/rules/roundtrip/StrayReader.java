package dev.bitlint.rules.roundtrip;

import static dev.bitlint.rules.roundtrip.Trip.nameOf;

import dev.bitlint.analysis.Sample;
import dev.bitlint.analysis.codec.Cell;
import dev.bitlint.analysis.codec.Cell.Place;
import dev.bitlint.analysis.codec.Codecs;
import dev.bitlint.analysis.codec.Reading;
import dev.bitlint.analysis.codec.Writing;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Routine;
import dev.bitlint.value.Value;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A reading that undoes no writing, beside a writing that no reading undoes, where the two nearly fit. */
final class StrayReader {
    private final Reading reading;
    private final Check check;
    private final Codecs codecs;
    private final Set<Routine> routines;
    private final List<Writing> writings;

    private StrayReader(Reading reading, Check check, boolean isFar) {
        this.reading = reading;
        this.check = check;
        codecs = Codecs.of(check.flow());
        routines = codecs.around(
                reading.number().expression().routine(),
                reading.places().get(0).cell(),
                reading.holder(),
                reading.target(),
                isFar);
        writings = codecs.writingsOf(routines);
    }

    static void check(Reading reading, Check check) {
        if (mayStray(reading, check) && !new StrayReader(reading, check, false).hasWriter()) {
            StrayReader far = new StrayReader(reading, check, true);
            if (!far.hasWriter()) {
                far.pair();
            }
        }
    }

    /** Part of one cell that is passed in can only be placed by another number of the same routine, and nothing writes a table. */
    private static boolean mayStray(Reading reading, Check check) {
        Field holder = reading.holder();
        return !reading.isWhole()
                && (holder == null || !holder.isStaticFinal())
                && (reading.isShared()
                        || reading.sources().size() > 1
                        || reading.places().get(0).cell().isWord()
                        || Codecs.of(check.flow())
                                        .readingsOf(List.of(
                                                reading.number().expression().routine()))
                                        .size()
                                > 1);
    }

    private boolean hasWriter() {
        return writings.stream().anyMatch(writing -> agree(writing, reading));
    }

    private static boolean agree(Writing writing, Reading reading) {
        return reading.undoes(writing) && (reading.isShared() || reading.target() == null || reading.restores(writing));
    }

    private void pair() {
        for (Writing writing : writings) {
            Trip trip = new Trip(writing, reading);
            if (writing.isConditional()
                    || Collections.disjoint(writing.places(), reading.places())
                    || trip.writer().equals(trip.reader())
                    || !(trip.isTied() || trip.isLoose())
                    || hasReader(writing)) {
                continue;
            }
            boolean isAnchored = reading.isShared() || hasAgreeingNeighbour(trip);
            Optional<String> flaw = isReordered(writing)
                    ? Optional.of("in another order")
                    : isAnchored ? flawOf(trip) : Optional.empty();
            if (flaw.isPresent() ? reportLoss(trip, flaw.get()) : isAnchored && reportSpill(trip)) {
                return;
            }
        }
    }

    private boolean hasReader(Writing writing) {
        return codecs.readingsOf(routines).stream().anyMatch(other -> agree(writing, other));
    }

    /** Without shared storage, another number that makes the trip shows that both count from the same place. */
    private boolean hasAgreeingNeighbour(Trip trip) {
        boolean isWord = reading.places().get(0).cell().isWord();
        List<Reading> neighbours = codecs.readingsOf(isWord ? routines : List.of(trip.reader()));
        return codecs.writingsOf(List.of(trip.writer())).stream()
                .anyMatch(writing -> neighbours.stream().anyMatch(other -> !other.isWhole() && agree(writing, other)));
    }

    private boolean isReordered(Writing writing) {
        return reading.scale() == 0
                && reading.sources().size() > 1
                && Set.copyOf(writing.places()).equals(Set.copyOf(reading.places()));
    }

    private Optional<String> flawOf(Trip trip) {
        Writing writing = trip.writing();
        List<Place> places = reading.places();
        if (reading.scale() != 0) {
            return trip.isTied() && places.equals(writing.places())
                    ? Optional.of("without moving them down")
                    : Optional.empty();
        } else if (Collections.indexOfSubList(writing.places(), places) == 0) {
            // An int with its sign is a whole number. Whether it may be widened is a matter for the rules on signs.
            boolean isWholeInt = reading.isSigned() && reading.size() == Integer.SIZE;
            return !isWholeInt && isRestUnread(trip) ? Optional.of("only in part") : Optional.empty();
        }
        // Bits that begin where some number does may be that number, or several side by side.
        boolean isOff =
                writings.stream().noneMatch(other -> other.places().get(0).equals(places.get(0)))
                        && (writing.isBounded()
                                ? writing.size() == reading.size()
                                : places.indexOf(writing.places().get(0)) > 0
                                        && reading.size() < 2 * writing.size()
                                        && 2 * places.indexOf(writing.places().get(0)) < reading.size());
        return isOff ? Optional.of("from other places") : Optional.empty();
    }

    private boolean isRestUnread(Trip trip) {
        List<Place> rest =
                trip.writing().places().subList(reading.size(), trip.writing().size());
        List<Routine> readers = routines.stream()
                .filter(routine -> codecs.writingsOf(List.of(routine)).isEmpty())
                .toList();
        return codecs.readingsOf(readers).stream()
                        .noneMatch(other -> (!other.isWhole()
                                        || !other.sources()
                                                .keySet()
                                                .equals(reading.sources().keySet()))
                                && !Collections.disjoint(other.places(), rest))
                && rest.stream()
                        .map(Place::cell)
                        .distinct()
                        .allMatch(cell -> Collections.disjoint(codecs.pickedBy(readers, cell), rest));
    }

    private boolean reportLoss(Trip trip, String flaw) {
        Writing writing = trip.writing();
        Value range = writing.source().value();
        Optional<Long> lost = IntStream.range(0, writing.size())
                .mapToObj(bit -> Witnesses.cut(1L << bit, writing.source().type()))
                .filter(number -> range.contains(number) && trip.result(number) != number)
                .findFirst();
        lost.ifPresent(number -> report(
                trip,
                nameOf(trip.reader()) + " reads the bits that " + nameOf(trip.writer()) + " writes " + flaw + ": `"
                        + writing.variable().name() + "` = " + number + " comes back as " + trip.result(number)));
        return lost.isPresent();
    }

    /** The reader goes on into the next number, and stops in the middle of it. */
    private boolean reportSpill(Trip trip) {
        int size = trip.writing().size();
        if (reading.scale() != 0
                || Collections.indexOfSubList(reading.places(), trip.writing().places()) != 0) {
            return false;
        }
        List<Place> extra = reading.places().subList(size, reading.size());
        for (Writing next : writings) {
            if (!extra.isEmpty()
                    && next.size() > extra.size()
                    && Collections.indexOfSubList(next.places(), extra) == 0
                    && hasReader(next)) {
                report(
                        trip,
                        nameOf(trip.reader()) + " reads more bits than " + nameOf(trip.writer()) + " writes: `"
                                + trip.writing().variable().name() + "` = 0 comes back as "
                                + reading.valueOf(next.onesOf(1))
                                + " when `" + next.variable().name() + "` is 1");
                return true;
            }
        }
        return false;
    }

    private void report(Trip trip, String message) {
        Expr number = reading.number().expression();
        Draft draft = check.warning(number, message)
                .because(
                        "`" + trip.writing().variable().name() + "` is stored there",
                        trip.writing().code());
        trip.draw(draft);
        List<Term> sources = List.copyOf(reading.sources().values());
        boolean canBeSampled =
                trip.writing().places().stream().map(Place::cell).allMatch(reading.sources()::containsKey)
                        && sources.stream()
                                .allMatch(source ->
                                        sources.stream().filter(source::isAlike).count() <= 1);
        if (canBeSampled) {
            draft.witness(Witnesses.ofBits(check.flow(), number, sample -> written(trip.writing(), sample)));
        }
    }

    /** The number that the writer must have been given, for the storage to be as in the sample. */
    private long written(Writing writing, Sample sample) {
        Set<Place> ones = reading.sources().entrySet().stream()
                .flatMap(source -> {
                    Cell cell = source.getKey();
                    long held = sample.of(source.getValue());
                    return IntStream.range(0, cell.size())
                            .filter(index -> (held >> index & 1) != 0)
                            .mapToObj(index -> new Place(cell, index));
                })
                .collect(Collectors.toSet());
        return new Reading(reading.number(), writing.places(), 0, reading.isSigned(), reading.sources(), null, null)
                .valueOf(ones);
    }
}
