package dev.bitlint.rules.roundtrip;

import static dev.bitlint.rules.roundtrip.Trip.nameOf;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.codec.Codecs;
import dev.bitlint.analysis.codec.Encoder;
import dev.bitlint.analysis.provenance.Drawing;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Role;
import dev.bitlint.rules.roundtrip.Journey.Leg;
import dev.bitlint.value.Value;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Methods that write a number as bytes and read it again, in loops and branches too, as varints do. They are run. */
final class ByteCodes {
    /** In nodes. A larger method does more than code one number. */
    private static final int LARGEST = 1000;

    private final Routine routine;
    private final Check check;
    private final Flow flow;
    private final List<Method> neighbours;

    private ByteCodes(Routine routine, Check check) {
        this.routine = routine;
        this.check = check;
        flow = check.flow();
        neighbours = Counterparts.around(routine, Codecs.of(flow));
    }

    static void check(Routine routine, Check check) {
        if (routine.kind() == Routine.Kind.METHOD
                && routine.nodes().size() <= LARGEST
                && (mayWrite(routine) || (mayRead(routine) && shifts(routine.body(), Operator.SHIFT_LEFT::equals)))
                && movesBytes(routine, check.flow())) {
            new ByteCodes(routine, check).check();
        }
    }

    private static boolean movesBytes(Routine routine, Flow flow) {
        return shifts(routine.body(), Operator::isShift)
                && (routine.body().all(Expr.class).stream()
                                .anyMatch(part -> part.type().is(Type.Kind.BYTE))
                        || routine.body().all(Expr.Call.class).stream()
                                .anyMatch(call -> Role.BYTE.isNamedBy(call.name())
                                        || flow.contract(call).accessor().isPresent()));
    }

    private void check() {
        boolean isPaired = false;
        for (Journey journey : journeysOf(routine, method -> Counterparts.match(routine.name(), method.name()))) {
            isPaired |= journey.holdsWhenSmall();
            Optional<Leg> lost = journey.holdsWhenSmall() ? journey.firstLost() : journey.reversed();
            if (lost.isPresent() && isToBlame(journey, lost.get())) {
                report(journey, lost.get());
                return;
            }
        }
        if (!isPaired && mayWrite(routine) && Codecs.of(flow).encoderOf(routine).isPresent()) {
            checkByRunning();
        }
    }

    /** A writer whose name leads to no reader is run against all. The one that undoes it must have no other writer. */
    private void checkByRunning() {
        List<Journey> pairs = journeysOf(routine, any -> true).stream()
                .filter(Journey::holdsBeyondAByte)
                .toList();
        if (pairs.size() == 1) {
            Journey journey = pairs.get(0);
            journey.firstLost()
                    .filter(lost -> !hasPartner(journey.reader.routine(), lost))
                    .ifPresent(lost -> report(journey, lost));
        }
    }

    /** Those on which a routine is the writer or the reader, with some of the neighbours as the other. */
    private List<Journey> journeysOf(Routine one, Predicate<Method> isWanted) {
        List<Method> others = neighbours.stream()
                .filter(method -> !one.method().equals(Optional.of(method)) && isWanted.test(method))
                .toList();
        Codecs codecs = Codecs.of(flow);
        Encoder writer = others.isEmpty() ? null : codecs.encoderOf(one).orElse(null);
        if (writer != null) {
            return routinesOf(
                            others,
                            types -> types.stream().filter(Type::isIntegral).count() <= 1)
                    .filter(ByteCodes::mayRead)
                    .map(reader -> new Journey(writer, codecs.decoderOf(reader)))
                    .toList();
        }
        return routinesOf(
                        mayRead(one) ? others : List.of(),
                        types -> types.stream().anyMatch(Type::isIntegral))
                .flatMap(other -> codecs.encoderOf(other).stream())
                .map(other -> new Journey(other, codecs.decoderOf(one)))
                .toList();
    }

    private static Stream<Routine> routinesOf(List<Method> methods, Predicate<List<Type>> parameters) {
        return methods.stream()
                .filter(method -> parameters.test(method.parameterTypes()))
                .flatMap(method -> method.routine().stream());
    }

    /** Besides the number it takes an offset at most. */
    private static boolean mayWrite(Routine routine) {
        long numbers = routine.parameters().stream()
                .filter(each -> each.type().isIntegral())
                .count();
        return numbers > 0 && numbers <= 2 && shifts(routine.body(), Operator::isRightShift);
    }

    /** A second number would be a length or a mode, which a run cannot choose. An encoder may return its code as a number. */
    private static boolean mayRead(Routine routine) {
        return routine.returnType().bits() > Byte.SIZE
                && !routine.name().startsWith("encode")
                && routine.parameters().stream()
                                .filter(each -> each.type().isIntegral())
                                .count()
                        <= 1;
    }

    /**
     * The side that agrees with no other method. If neither does, the reader, unless no reader could be right. A side
     * that leaves its shifts to helpers is not checked itself, so the other stands in for it.
     */
    private boolean isToBlame(Journey journey, Leg lost) {
        boolean writes = journey.writer.routine().equals(routine);
        Routine other = writes ? journey.reader.routine() : journey.writer.routine();
        boolean isAlone = !hasPartner(routine, lost);
        boolean isOtherAlone = !hasPartner(other, lost);
        boolean standsIn = isOtherAlone && !movesBytes(other, flow);
        if (isAlone && isOtherAlone) {
            return writes == journey.isWritersFault(lost) || standsIn;
        }
        // Two byte orders are both right, each for its own format.
        return journey.holdsWhenSmall() && (isAlone || standsIn);
    }

    private boolean hasPartner(Routine one, Leg lost) {
        return journeysOf(one, any -> true).stream().anyMatch(journey -> journey.carries(lost.number()));
    }

    private void report(Journey journey, Leg lost) {
        Routine writer = journey.writer.routine();
        Routine reader = journey.reader.routine();
        OptionalLong back = lost.back().number();
        String bytes = lost.code().bytes().stream()
                .map(HexFormat.of().withUpperCase()::toHexDigits)
                .collect(Collectors.joining(" "));
        List<Stmt> statements = routine.body().statements();
        Draft draft = check.warning(
                        statements.get(0),
                        nameOf(reader)
                                + (journey.holdsWhenSmall()
                                        ? " undoes " + nameOf(writer) + " for small numbers, but "
                                        : " reads the bytes that " + nameOf(writer) + " writes in the opposite order: ")
                                + lost.number()
                                + (back.isPresent() ? " comes back as " + back.getAsLong() : " cannot be read again"))
                .through(statements.get(statements.size() - 1))
                .yieldsWithin(routine.body());
        String written = lost.number() + " is written as the bytes " + bytes;
        if (routine.equals(reader)) {
            draft.because(written, coreOf(writer));
        } else {
            draft.because(written)
                    .because(
                            back.isPresent() ? "they are read as " + back.getAsLong() : "reading them fails",
                            coreOf(reader));
        }
        long shown = Value.allBits(reader.returnType().bits());
        back.ifPresent(other -> draft.drawing(
                "the number on its way",
                new Drawing((lost.number() | other) & shown)
                        .number("given to " + nameOf(writer), lost.number())
                        .number("given back by " + nameOf(reader), other)
                        .marks("where they part", (lost.number() ^ other) & shown)
                        .lines()));
    }

    private static Stmt coreOf(Routine routine) {
        List<Stmt> statements = routine.body().statements();
        return statements.stream()
                .filter(step -> shifts(step, Operator::isShift))
                .findFirst()
                .orElse(statements.get(0));
    }

    private static boolean shifts(Stmt code, Predicate<Operator> way) {
        for (Expr.Binary step : code.all(Expr.Binary.class)) {
            if (way.test(step.operator())) {
                return true;
            }
        }
        return false;
    }
}
