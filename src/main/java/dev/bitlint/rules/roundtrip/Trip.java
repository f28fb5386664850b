package dev.bitlint.rules.roundtrip;

import dev.bitlint.analysis.codec.Cell;
import dev.bitlint.analysis.codec.Cell.Place;
import dev.bitlint.analysis.codec.Reading;
import dev.bitlint.analysis.codec.Writing;
import dev.bitlint.analysis.provenance.Drawing;
import dev.bitlint.api.Draft;
import dev.bitlint.ir.Routine;
import dev.bitlint.knowledge.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A number's way through a writer and back through a reader. */
record Trip(Writing writing, Reading reading) {
    private static final int HEX = 16;

    Routine writer() {
        return writing.code().routine();
    }

    Routine reader() {
        return reading.number().expression().routine();
    }

    long result(long number) {
        return reading.valueOf(writing.onesOf(number));
    }

    /** Whether a field ties the two together: the one that is the storage, or the one that is stored and restored. */
    boolean isTied() {
        return reading.restores(writing) || (reading.isShared() && reading.target() == null);
    }

    /** Whether only the storage's kind ties them, and their names do not tell them apart as {@code putIntLE} and {@code getInt} do. */
    boolean isLoose() {
        List<String> written = Names.words(writer().name());
        List<String> read = Names.words(reader().name());
        return reading.target() == null
                && !reading.isShared()
                && writer().owner().equals(reader().owner())
                && (reading.places().get(0).cell().isWord()
                        || (written.stream()
                                                .filter(word -> !read.contains(word))
                                                .count()
                                        <= 1
                                && read.stream()
                                                .filter(word -> !written.contains(word))
                                                .count()
                                        <= 1));
    }

    static String nameOf(Routine routine) {
        return "`"
                + (routine.kind() == Routine.Kind.METHOD
                        ? routine.name()
                        : routine.owner().simpleName()) + "`";
    }

    /** Draws the storage, with the bit of the number that each side has in each place. */
    void draw(Draft draft) {
        List<Place> places = new ArrayList<>();
        Stream.concat(writing.places().stream(), reading.places().stream())
                .map(Place::cell)
                .distinct()
                .sorted(Comparator.comparing(Cell::carrier)
                        .thenComparingLong(Cell::offset)
                        .reversed())
                .forEach(cell -> IntStream.range(0, cell.size()).forEach(index -> places.add(new Place(cell, index))));
        if (places.size() > Long.SIZE) {
            return;
        }
        long used = 0;
        long parted = 0;
        for (int at = 0; at < places.size(); at++) {
            int written = writing.places().indexOf(places.get(at));
            used |= written >= 0 || bitRead(places.get(at)) >= 0 ? 1L << at : 0;
            parted |= written != bitRead(places.get(at)) ? 1L << at : 0;
        }
        boolean inBytes = Math.max(writing.size(), reading.scale() + reading.size()) > HEX;
        draft.drawing(
                "the storage, with the number's "
                        + (inBytes ? "bytes lettered from the lowest" : "bits counted in hex"),
                new Drawing(used)
                        .row(
                                "written by " + nameOf(writer()),
                                at -> symbol(writing.places().indexOf(places.get(at)), inBytes))
                        .row("read by " + nameOf(reader()), at -> symbol(bitRead(places.get(at)), inBytes))
                        .marks("where they part", parted)
                        .lines());
    }

    private int bitRead(Place place) {
        int index = reading.places().indexOf(place);
        return index < 0 ? index : index + reading.scale();
    }

    private static char symbol(int bit, boolean inBytes) {
        return bit < 0 ? '.' : inBytes ? (char) ('A' + bit / Byte.SIZE) : Character.forDigit(bit, HEX);
    }
}
