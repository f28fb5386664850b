package dev.bitlint.rules.log2;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Severity;
import dev.bitlint.fix.Round;
import dev.bitlint.fixtures.Javac;
import dev.bitlint.fixtures.Program;
import dev.bitlint.fixtures.Proofs;
import dev.bitlint.fixtures.RuleSet;
import dev.bitlint.fixtures.Run;
import dev.bitlint.fixtures.Source;
import dev.bitlint.rules.log2.Log2Writer.Family;
import dev.bitlint.rules.log2.Log2Writer.Written;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Scans seeded log2 routines, one a line, and holds the findings to what the routines do on the JVM. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GeneratedLog2Test {
    private static final int ROUTINES = 240;
    private static final long SEED = Long.getLong("log2.seed", 1);

    private final Javac javac = new Javac();
    private final List<Written> routines = generate();
    private final Source source = javac.analyse(text(routines));
    private final Program program = source.runnable();
    private final List<Boolean> wrong =
            IntStream.range(0, ROUTINES).mapToObj(this::goesWrong).toList();
    private List<Finding> findings = List.of();

    private static List<Written> generate() {
        Random random = new Random(SEED);
        Set<Written> distinct = new LinkedHashSet<>();
        List<Family> families = List.of(Family.values());
        while (distinct.size() < ROUTINES) {
            Family family = families.get(random.nextInt(families.size()));
            distinct.add(Log2Writer.write(random, family, distinct.size() % 5 == 0));
        }
        return List.copyOf(distinct);
    }

    private static String text(List<Written> routines) {
        StringBuilder text = new StringBuilder("class Generated {\n");
        for (int at = 0; at < routines.size(); at++) {
            boolean isLong = routines.get(at).width() == Long.SIZE;
            text.append(("static int $f($T $x) { " + routines.get(at).body() + " }\n")
                    .replace("$f", "f" + at)
                    .replace("$T", isLong ? "long" : "int")
                    .replace("$1", isLong ? "1L" : "1")
                    .replace("$x", List.of("x", "size", "value").get(at % 3))
                    .replace("$r", List.of("r", "n", "found", "k").get(at % 4)));
        }
        return text + Log2Writer.TABLES + "}\n";
    }

    @BeforeAll
    void scan(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("Generated.java"), source.text());
        findings = RuleSet.findings(
                new RuleSet(List.of(new HandRolledLog2())).scan(List.of(file)).get(file));
    }

    @Test
    void recognisesNearlyAll() {
        List<Written> missed = where(at -> findingsOf(at).isEmpty());
        int faulty = where(wrong::get).size();
        System.out.printf(
                "%d routines, %d wrong: %d recognised, %d of them wrong; %d equivalent fixes%n",
                ROUTINES,
                faulty,
                ROUTINES - missed.size(),
                where(at -> wrong.get(at) && !findingsOf(at).isEmpty()).size(),
                Round.of(findings, false).fixes().size());

        missed.forEach(routine -> System.out.println("missed: " + routine));

        assertTrue(faulty * 5 >= ROUTINES && faulty * 3 <= ROUTINES, "about a quarter should be wrong, not " + faulty);
        assertTrue(missed.size() * 20 <= ROUTINES, missed::toString);
    }

    @Test
    void callsNoWrongOneRight() {
        assertEquals(List.of(), where(at -> wrong.get(at) && findingsOf(at).contains(Severity.NOTE)));
    }

    @Test
    void callsNoRightOneWrong() {
        assertEquals(
                List.of(),
                where(at -> !wrong.get(at) && findingsOf(at).stream().anyMatch(severity -> severity != Severity.NOTE)));
    }

    @Test
    void witnessesComeOutAsTheySay() {
        new Proofs(javac).checkWitnesses(source, findings);
    }

    @Test
    void equivalentFixesChangeNoResult() {
        Round round = Round.of(findings, false);
        String text = round.applyTo(source.text());
        Program fixed = javac.analyse(text).runnable();
        List<String> before = source.text().lines().toList();
        List<String> after = text.lines().toList();

        assertTrue(round.fixes().size() > ROUTINES / 2, "too few equivalent fixes to test");
        assertEquals(List.of(), where(at -> {
            LongFunction<Run> was = caller(program, at);
            LongFunction<Run> is = caller(fixed, at);
            return !before.get(at + 1).equals(after.get(at + 1))
                    && inputs(at).anyMatch(x -> !was.apply(x).equals(is.apply(x)));
        }));
    }

    @Test
    void repairsMendTheWrongOnes() {
        Round round = Round.of(findings, true);
        String text = round.applyTo(source.text());
        Program fixed = javac.analyse(text).runnable();
        List<String> before = source.text().lines().toList();
        List<String> after = text.lines().toList();

        assertTrue(round.fixes().size() > ROUTINES / 20, "too few repairs to test");
        assertEquals(List.of(), where(at -> !before.get(at + 1).equals(after.get(at + 1)) && goesWrong(fixed, at)));
    }

    private List<Written> where(IntPredicate test) {
        return IntStream.range(0, ROUTINES).filter(test).mapToObj(routines::get).toList();
    }

    private List<Severity> findingsOf(int at) {
        return findings.stream()
                .filter(finding -> finding.region().line() == at + 2)
                .map(Finding::severity)
                .toList();
    }

    private boolean goesWrong(int at) {
        return goesWrong(program, at);
    }

    /** Wrong for a positive input, or endless for any. */
    private boolean goesWrong(Program compiled, int at) {
        LongFunction<Run> call = caller(compiled, at);
        return inputs(at).anyMatch(x -> {
            Run run = call.apply(x);
            return x > 0
                    ? !run.equals(new Run.Returned(routines.get(at).intent().of(x)))
                    : run instanceof Run.Endless || run.equals(new Run.Threw(StackOverflowError.class));
        });
    }

    private LongFunction<Run> caller(Program compiled, int at) {
        boolean isLong = routines.get(at).width() == Long.SIZE;
        try {
            Method method = compiled.load("Generated").getDeclaredMethod("f" + at, isLong ? long.class : int.class);
            return x -> isLong ? compiled.call(method, null, x) : compiled.call(method, null, (int) x);
        } catch (NoSuchMethodException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    /** The small numbers, the neighbours of each power of two and its negative, and random ones of every length. */
    private LongStream inputs(int at) {
        int width = routines.get(at).width();
        Random random = new Random(SEED);
        LongStream edges = IntStream.range(0, width)
                .mapToLong(bit -> 1L << bit)
                .flatMap(power ->
                        LongStream.of(power - 1, power, power + 1, -power, power | (random.nextLong() & (power - 1))));
        return LongStream.concat(LongStream.rangeClosed(-2, 260), edges).map(x -> width == Long.SIZE ? x : (int) x);
    }
}
