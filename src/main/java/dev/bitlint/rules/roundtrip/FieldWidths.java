package dev.bitlint.rules.roundtrip;

import static dev.bitlint.rules.roundtrip.Trip.nameOf;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.api.Check;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A field that goes into a stream as a number of one width, and is taken out as a number of another. */
final class FieldWidths {
    /** The names that {@code DataOutput} has made common to streams of all kinds. */
    private static final Map<String, Integer> BYTES = Map.of("Short", 2, "Int", 4, "Integer", 4, "Long", 8);

    private static final String WRITE = "write";
    private static final String READ = "read";

    /** One call that writes or reads a field. */
    private record Passage(Field field, Expr.Call call, int bytes) {
        boolean writes() {
            return call.name().startsWith(WRITE);
        }
    }

    private FieldWidths() {}

    /** The side to blame has another width than the field, so it converts. */
    static Subscription subscription() {
        return Subscription.routine()
                .containing(
                        Subscription.anyCall()
                                .named(name -> bytesOf(name, WRITE) > 0)
                                .withArguments(1, 1)
                                .containing(Subscription.widening(), Subscription.narrowing()),
                        Subscription.conversion()
                                .fromIntegralType()
                                .containing(Subscription.anyCall()
                                        .named(name -> bytesOf(name, READ) > 0)
                                        .withArguments(0, 0)));
    }

    private static int bytesOf(String method, String verb) {
        return method.startsWith(verb) ? BYTES.getOrDefault(method.substring(verb.length()), 0) : 0;
    }

    static void check(Routine routine, Check check) {
        List<Passage> own = passagesOf(routine, check.flow());
        for (Passage passage : own) {
            int size = passage.field.type().bits() / Byte.SIZE;
            if (passage.bytes == size
                    || (passage.writes()
                            && passage.call.argument(0).uncast().type().bits()
                                    == passage.call.argument(0).type().bits())) {
                continue;
            }
            List<Passage> all = Stream.concat(
                            routine.unit().mentioning(passage.field.name()).stream(),
                            routine.unit().constructorsOf(passage.field.owner()).stream())
                    .distinct()
                    .flatMap(other -> passagesOf(other, check.flow()).stream())
                    .toList();
            List<Passage> opposite = opposites(passage, all);
            // A reader of several versions has a width for each.
            if (opposite.stream().allMatch(other -> other.bytes == size)
                    && all.stream()
                            .filter(other -> other.field.equals(passage.field) && other.writes() == passage.writes())
                            .allMatch(other -> other.bytes == passage.bytes)) {
                opposite.stream()
                        .filter(other -> own.stream()
                                .anyMatch(next -> opposites(next, all).stream()
                                        .anyMatch(twin -> twin.bytes == next.bytes
                                                && twin.call.routine().equals(other.call.routine()))))
                        .findFirst()
                        .ifPresent(other -> report(passage, other, check));
            }
        }
    }

    private static List<Passage> opposites(Passage passage, List<Passage> all) {
        return all.stream()
                .filter(other -> other.field.equals(passage.field) && other.writes() != passage.writes())
                .toList();
    }

    private static List<Passage> passagesOf(Routine routine, Flow flow) {
        List<Passage> passages = new ArrayList<>();
        for (Expr.Call call : routine.body().all(Expr.Call.class)) {
            int bytes = bytesOf(call.name(), call.arguments().isEmpty() ? READ : WRITE);
            if (bytes > 0 && call.arguments().size() <= 1 && call.target() != null) {
                (call.arguments().isEmpty() ? fieldSetBy(flow.term(call)) : fieldIn(flow.term(call.argument(0))))
                        .filter(field -> field.type().isIntegral())
                        .ifPresent(field -> passages.add(new Passage(field, call, bytes)));
            }
        }
        return passages;
    }

    /** A flip of some bits, as of the sign for the sake of order, changes no width. */
    private static Optional<Field> fieldIn(Term value) {
        Term bare = value.uncast();
        return bare.is(Operator.XOR) && bare.right().constant().isPresent()
                ? fieldIn(bare.left())
                : bare.as(Expr.FieldAccess.class).map(Expr.FieldAccess::field);
    }

    /** The field that a value is assigned to, or that a constructor which is given it keeps it in. */
    private static Optional<Field> fieldSetBy(Term value) {
        List<Field> fields = new ArrayList<>();
        value.targets()
                .forEach(target -> target.as(Expr.FieldAccess.class).ifPresent(access -> fields.add(access.field())));
        for (Use use : value.uses(Reach.ROUTINE)) {
            if (use.is(Operator.XOR) && use.other().orElseThrow().constant().isPresent()) {
                fieldSetBy(use.operation().orElseThrow()).ifPresent(fields::add);
            } else if (use.user() instanceof Expr.Call call
                    && call.isConstructor()
                    && call.method().owner().equals(call.routine().owner())) {
                References.parameterFor(call, use.operand().expression()).stream()
                        .flatMap(parameter -> parameter.accesses().stream())
                        .forEach(read -> {
                            if (read.withCasts().parent() instanceof Expr.Assign store
                                    && store.target() instanceof Expr.FieldAccess kept) {
                                fields.add(kept.field());
                            }
                        });
            }
        }
        return fields.stream().findFirst();
    }

    private static void report(Passage passage, Passage other, Check check) {
        Passage write = passage.writes() ? passage : other;
        Passage read = passage.writes() ? other : passage;
        check.warning(
                        passage.call,
                        nameOf(write.call.routine()) + " writes `" + passage.field.name() + "` as " + write.bytes
                                + " bytes, but " + nameOf(read.call.routine()) + " reads it as " + read.bytes)
                .because("all that follows in the stream is out of step too", other.call);
    }
}
