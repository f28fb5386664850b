package dev.bitlint.rules.roundtrip;

import static dev.bitlint.rules.roundtrip.Trip.nameOf;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.codec.Codecs;
import dev.bitlint.analysis.codec.Writing;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.provenance.Drawing;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.api.Check;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Role;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.stream.LongStream;

/** A writer whose own check lets through a number that none of its readers gives back. */
final class LostRange {
    private LostRange() {}

    /** A writer with no other bit operation has a cast, and a limit that is about as large as a byte or larger. */
    static Subscription subscription() {
        return Subscription.routine()
                .containing(Subscription.narrowing().ofType(Type.Kind.BYTE, Type.Kind.SHORT, Type.Kind.CHAR))
                .containing(
                        Subscription.constant(limit -> limit >= Byte.MAX_VALUE && limit < 1 << 24),
                        Subscription.anyCall().named(Role.CHECK::isNamedBy).withIntegerParameter());
    }

    static void check(Routine routine, Check check) {
        if (hasLimit(routine, check.flow())) {
            Codecs.of(check.flow()).writingsOf(List.of(routine)).forEach(writing -> check(writing, check));
        }
    }

    /** Whether it compares a number with a constant outside a loop's test, or hands both to a check. */
    private static boolean hasLimit(Routine routine, Flow flow) {
        for (Expr.Binary test : routine.body().all(Expr.Binary.class)) {
            if (test.operator().isComparison()
                    && !test.operator().isEquality()
                    && !(test.parent() instanceof Stmt.Loop)
                    && (isLimit(test.right(), flow) || isLimit(test.left(), flow))) {
                return true;
            }
        }
        for (Expr.Call call : routine.body().all(Expr.Call.class)) {
            if (call.arguments().size() > 1
                    && Role.CHECK.isNamedBy(call.name())
                    && call.arguments().stream().anyMatch(given -> isLimit(given, flow))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isLimit(Expr number, Flow flow) {
        return !(number instanceof Expr.Call)
                && Math.abs(flow.term(number).constant().orElse(0)) > 2;
    }

    private static void check(Writing writing, Check check) {
        Term source = writing.source();
        Type type = source.type();
        if (writing.isConditional() || !writing.isBounded() || writing.size() >= type.bits()) {
            return;
        }
        Guard guard = source.guards().stream()
                .filter(each -> each.kind() != Guard.Kind.LOOP && each.kind() != Guard.Kind.CALL)
                .findFirst()
                .orElse(null);
        if (guard == null) {
            return;
        }
        Value range = source.value();
        long half = 1L << (writing.size() - 1);
        // From -128 to 255 is a byte of either kind, and a limit far beyond the bits is there for another reason.
        boolean isEither = range.min() == -half && range.max() == 2 * half - 1;
        long[] limits = LongStream.of(range.max(), range.min())
                .filter(limit ->
                        !isEither && (limit >= half || limit < 0) && Math.abs(limit >> writing.size()) < 1 << Byte.SIZE)
                .filter(limit -> limit != Value.wrap(type.bits(), 1L << (type.bits() - 1))
                        && limit != Value.allBits(type.bits() - 1))
                .filter(limit -> !type.is(Type.Kind.CHAR) || limit != Character.MAX_VALUE)
                .toArray();
        if (limits.length == 0
                || Provenance.byTypes().split(source).stream()
                        .anyMatch(piece -> piece.from() > 0 && piece.from() + piece.size() > writing.size())) {
            return;
        }
        List<Trip> trips = tripsOf(writing, check);
        for (long limit : limits) {
            if (!trips.isEmpty() && trips.stream().noneMatch(trip -> comesBack(trip, limit))) {
                report(trips.get(0), limit, guard, check);
                return;
            }
        }
    }

    private static List<Trip> tripsOf(Writing writing, Check check) {
        Field stored = writing.variable() instanceof Field field ? field : null;
        Codecs codecs = Codecs.of(check.flow());
        return codecs
                .readingsOf(codecs.around(
                        writing.code().routine(), writing.places().get(0).cell(), writing.holder(), stored, true))
                .stream()
                .filter(reading -> reading.undoes(writing))
                .map(reading -> new Trip(writing, reading))
                .filter(trip -> trip.isTied() || trip.isLoose())
                .filter(trip -> !(trip.reading().isWhole() && trip.reader().has(Trait.PRIVATE)))
                .toList();
    }

    /** A reader whose type is no wider than the storage leaves the sign to its caller. */
    private static boolean comesBack(Trip trip, long number) {
        int size = trip.writing().size();
        return trip.result(number) == number
                || (trip.reading().number().type().bits() <= size
                        && Value.bitLength(number < 0 ? ~number : number) <= size);
    }

    private static void report(Trip trip, long limit, Guard guard, Check check) {
        Writing writing = trip.writing();
        long result = Witnesses.cut(trip.result(limit), trip.reading().number().type());
        long shown = Value.allBits(writing.source().type().bits());
        check.warning(
                        writing.code(),
                        nameOf(trip.writer()) + " accepts `"
                                + writing.variable().name() + "` = " + limit + ", but " + nameOf(trip.reader())
                                + " gives it back as " + result)
                .because(limit + " is expected", guard.test().expression())
                .because(
                        "it is read as " + writing.size() + (trip.reading().isSigned() ? " signed" : " unsigned")
                                + " bits",
                        trip.reading().number().expression())
                .drawing(
                        "only the stored bits make the trip",
                        new Drawing((limit | result) & shown)
                                .number("accepted", limit)
                                .field("stored", Value.allBits(writing.size()))
                                .number("given back", result)
                                .marks("where they part", (limit ^ result) & shown)
                                .lines());
    }
}
