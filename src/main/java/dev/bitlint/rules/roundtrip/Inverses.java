package dev.bitlint.rules.roundtrip;

import static dev.bitlint.rules.roundtrip.Trip.nameOf;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.codec.Codecs;
import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.Run;
import dev.bitlint.analysis.provenance.Drawing;
import dev.bitlint.api.Check;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Outcome;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Two functions that mix bits with {@code ^}, as zigzag and Gray codes do. Provenance ends there, so they are run. */
record Inverses(Flow flow, Routine writer, Routine reader) {
    private static final List<Long> SMALL = List.of(2L, 3L, 5L, 6L, 12L, 13L);

    static void check(Routine reader, Check check) {
        if (!mixesBits(reader)) {
            return;
        }
        List<Inverses> pairs = undoneBy(check.flow(), reader);
        if (pairs.isEmpty() || pairs.stream().anyMatch(pair -> pair.firstLost().isEmpty())) {
            return;
        }
        Inverses pair = pairs.get(0);
        boolean hasOtherReader = Codecs.of(check.flow()).methodsBeside(reader, types -> types.size() == 1).stream()
                .filter(Inverses::mixesBits)
                .map(other -> new Inverses(check.flow(), pair.writer, other))
                .anyMatch(other ->
                        other.holdsWhenSmall() && other.firstLost().isEmpty() && !other.reader.equals(pair.writer));
        // Where each is the other's reader, the later one is taken for it.
        Inverses reversed = new Inverses(check.flow(), reader, pair.writer);
        boolean isWriter =
                reader.body().site().start() < pair.writer.body().site().start()
                        && reversed.holdsWhenSmall()
                        && reversed.firstLost().isPresent();
        if (!hasOtherReader && !isWriter) {
            pair.report(pair.firstLost().getAsLong(), check);
        }
    }

    private static List<Inverses> undoneBy(Flow flow, Routine reader) {
        return Codecs.of(flow)
                .methodsBeside(
                        reader,
                        types -> types.size() == 1
                                && types.get(0).is(reader.returnType().kind()))
                .stream()
                .filter(writer -> !writer.equals(reader) && mixesBits(writer))
                .map(writer -> new Inverses(flow, writer, reader))
                .filter(Inverses::holdsWhenSmall)
                .toList();
    }

    private static boolean mixesBits(Routine routine) {
        return routine.parameters().size() == 1
                && routine.parameters().get(0).type().isIntegral()
                && routine.returnType().isIntegral()
                && routine.nodes().stream().noneMatch(Node::isLoop)
                && routine.body().all(Expr.Binary.class).stream().anyMatch(operation -> operation.is(Operator.XOR));
    }

    /** That the writer changes small numbers and the reader changes them back is no accident. */
    private boolean holdsWhenSmall() {
        return writer.returnType().is(reader.parameters().get(0).type().kind())
                && reader.returnType().is(writer.parameters().get(0).type().kind())
                && SMALL.stream().allMatch(number -> {
                    OptionalLong code = run(writer, number);
                    return code.isPresent()
                            && code.getAsLong() != number
                            && run(reader, code.getAsLong()).equals(OptionalLong.of(number));
                });
    }

    /** A number that comes back as another, although the writer tells the two apart. */
    private OptionalLong firstLost() {
        Local parameter = writer.parameters().get(0);
        Value range = parameter.accesses().isEmpty()
                ? Datum.anyOf(parameter.type())
                : flow.value(parameter.accesses().get(0));
        return IntStream.range(0, parameter.type().bits())
                .boxed()
                .flatMapToLong(bit -> LongStream.of(1L << bit, -1L << bit))
                .map(number -> Witnesses.cut(number, parameter.type()))
                .filter(range::contains)
                .filter(number -> {
                    OptionalLong code = run(writer, number);
                    OptionalLong back = code.isEmpty() ? code : run(reader, code.getAsLong());
                    return back.isPresent()
                            && back.getAsLong() != number
                            && !run(writer, back.getAsLong()).equals(code);
                })
                .findFirst();
    }

    private OptionalLong run(Routine routine, long argument) {
        Local parameter = routine.parameters().get(0);
        Run run = flow.run(
                routine.body().statements(),
                Map.of(parameter, Value.constant(parameter.type().width(), argument)),
                Map.of());
        return run.exceptions().isEmpty()
                        && run.result().orElse(null) instanceof Datum.Int result
                        && result.value().isConstant()
                ? OptionalLong.of(result.value().constant())
                : OptionalLong.empty();
    }

    private void report(long number, Check check) {
        long code = run(writer, number).orElseThrow();
        long back = run(reader, code).orElseThrow();
        Local parameter = reader.parameters().get(0);
        Type type = reader.returnType();
        List<Stmt> statements = reader.body().statements();
        Witness witness = new Witness(
                List.of(new Witness.Input(parameter.name(), parameter.type().keyword(), code)),
                new Outcome.Bits(back, type.bits()),
                new Outcome.Bits(number, type.bits()),
                false,
                new Witness.Statements(
                        statements.get(0).site().start(),
                        statements.get(statements.size() - 1).site().end(),
                        null));
        check.warning(
                        resultOf(reader),
                        nameOf(reader) + " undoes " + nameOf(writer) + " for small numbers, but " + number
                                + " comes back as " + back)
                .because(number + " is written as " + code, resultOf(writer))
                .drawing(
                        "the number on its way",
                        new Drawing(Value.allBits(
                                        Math.max(type.bits(), parameter.type().bits())))
                                .number("given to " + nameOf(writer), number)
                                .number("given to " + nameOf(reader), code)
                                .number("given back", back)
                                .marks("where the first and the last part", number ^ back)
                                .lines())
                .witness(Optional.of(witness));
    }

    private static Node resultOf(Routine routine) {
        List<Stmt.Return> exits = routine.body().all(Stmt.Return.class);
        return exits.get(exits.size() - 1).children().get(0);
    }
}
