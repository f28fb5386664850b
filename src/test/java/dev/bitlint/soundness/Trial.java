package dev.bitlint.soundness;

import dev.bitlint.analysis.eval.Evaluator;
import dev.bitlint.fixtures.Arguments;
import dev.bitlint.fixtures.Program;
import dev.bitlint.fixtures.Run;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.lower.Lowered;
import dev.bitlint.soundness.Probes.Span;
import dev.bitlint.value.Value;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongBinaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs one class and holds every value that its probes see against the claims. */
final class Trial {
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z]\\w*");
    private static final int INSTANCES = 30;
    private static final int STEPPED_EVERY = 13;
    private static final int MOST_VALUES_IN_A_CALL = 2000;

    private final Probes probes;
    private final Lowered lowered;
    private final boolean isProgram;
    private final List<Evaluator> evaluators;
    private final Map<Span, Expr> expressions = new HashMap<>();

    /** By probe, for those that were reached. */
    private final Claim[] claims;

    private String violation;
    private int valuesInCall;
    private long values;

    /** Unwinds a call that goes on too long. The generated code catches no {@code Error}. */
    private static final class Enough extends Error {
        private static final long serialVersionUID = 1;

        Enough() {
            super(null, null, false, false);
        }
    }

    /** A program's two classes go to two files in the folder, each with blanks for the other, so that offsets hold. */
    Trial(Probes probes, boolean isProgram, Path folder) throws IOException {
        this.probes = probes;
        this.isProgram = isProgram;
        this.claims = new Claim[probes.spans().size()];
        Evaluator ordinary = new Evaluator();
        // The ordinary evaluator assumes that no other file writes to a constant table, and a program's may.
        evaluators = List.of(isProgram ? ordinary.wholeProgram(false) : ordinary, ordinary.strict());
        String text = probes.plain();
        int cut = isProgram ? text.indexOf("public class") : 0;
        String own = " ".repeat(cut) + text.substring(cut);
        Files.writeString(folder.resolve(ClassWriter.BASE + ".java"), text.substring(0, cut));
        lowered = Lowered.of(Files.writeString(folder.resolve("Sample.java"), own), own);
        Stream<Routine> inherited = IDENTIFIER
                .matcher(text.substring(0, cut))
                .results()
                .map(MatchResult::group)
                .distinct()
                .flatMap(name ->
                        lowered.unit().filesMentioning(name).stream().flatMap(file -> file.mentioning(name).stream()));
        // Of the nodes that share one text, the first is the one that was written.
        Stream.concat(lowered.routines().stream(), inherited)
                .distinct()
                .flatMap(routine -> routine.body().all(Expr.class).stream())
                .forEach(node -> expressions.putIfAbsent(
                        new Span(node.site().start(), node.site().end()), node.written()));
    }

    /** The first value that the analysis had ruled out. */
    Optional<String> run(Program program, String className) {
        program.call(program.method("connect"), null, (LongBinaryOperator) this::see);
        List<Method> entries = program.methods().stream()
                .filter(method -> method.getDeclaringClass().getName().equals(className))
                .filter(method -> isProgram
                        ? Modifier.isPublic(method.getModifiers())
                        : !Modifier.isPrivate(method.getModifiers()))
                .toList();
        for (int seed = 0; seed < INSTANCES && violation == null; seed++) {
            Arguments arguments = Arguments.seeded(program, seed);
            valuesInCall = 0;
            Object receiver = arguments.instance(program.load(className));
            for (Method entry : entries) {
                if (receiver != null || Modifier.isStatic(entry.getModifiers())) {
                    valuesInCall = 0;
                    Object[] values = arguments.of(entry);
                    Run run = program.call(entry, receiver, values);
                    if (violation == null
                            && seed % STEPPED_EVERY == 0
                            && valuesInCall <= MOST_VALUES_IN_A_CALL
                            && run instanceof Run.Returned returned) {
                        checkStepByStep(lowered.routine(entry.getName()), values, returned.value());
                    }
                }
            }
        }
        return Optional.ofNullable(violation);
    }

    /** The evaluator's other mode, by which fixes are proven, on the very arguments of a call that returned. */
    private void checkStepByStep(Routine routine, Object[] arguments, Object result) {
        Map<Local, Value> given = new HashMap<>();
        for (Local parameter : routine.parameters()) {
            if (parameter.type().isIntegral()) {
                given.put(parameter, Value.constant(parameter.type().width(), number(arguments[parameter.slot()])));
            }
        }
        Optional<Value> claimed = evaluators
                .get(0)
                .run(List.of(routine.body()), given, Map.of())
                .result()
                .map(datum -> datum.as(routine.returnType()));
        if (result != null
                && claimed.filter(value -> value.contains(number(result))).isEmpty()) {
            Site site = routine.body().site();
            report(
                    new Span(site.start(), site.start() + 1),
                    "returned %d on %s, against %s".formatted(number(result), Arrays.deepToString(arguments), claimed));
        }
    }

    private static long number(Object boxed) {
        return boxed instanceof Boolean truth
                ? (truth ? 1 : 0)
                : boxed instanceof Character c ? c : ((Number) boxed).longValue();
    }

    private long see(long id, long value) {
        if (violation != null || ++valuesInCall > MOST_VALUES_IN_A_CALL) {
            throw new Enough();
        }
        values++;
        Span span = probes.spans().get((int) id);
        try {
            if (claims[(int) id] == null) {
                claims[(int) id] = Claim.about(expressions.get(span), evaluators);
            }
            if (!claims[(int) id].allows(value)) {
                report(span, "was " + value + ", against " + claims[(int) id]);
            }
        } catch (RuntimeException | StackOverflowError crash) {
            report(
                    span,
                    "crashed the analysis: " + crash + " "
                            + Arrays.stream(crash.getStackTrace()).limit(8).toList());
        }
        return value;
    }

    private void report(Span span, String fault) {
        String text = probes.plain();
        long line = text.substring(0, span.end()).lines().count();
        int column = span.start() - text.lastIndexOf('\n', span.start());
        violation = "%d:%d: `%s` %s".formatted(line, column, text.substring(span.start(), span.end()), fault);
    }

    long values() {
        return values;
    }

    long reached() {
        return Arrays.stream(claims).filter(Objects::nonNull).count();
    }

    /** How many of the reached expressions have a claim that rules some value out. */
    long narrowed() {
        return Arrays.stream(claims)
                .filter(claim -> claim != null && claim.rulesOutAnything())
                .count();
    }
}
