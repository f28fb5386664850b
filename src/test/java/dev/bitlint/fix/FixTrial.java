package dev.bitlint.fix;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.api.edit.Comments;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.fixtures.Javac;
import dev.bitlint.fixtures.Program;
import dev.bitlint.fixtures.Run;
import dev.bitlint.scan.Scan;
import dev.bitlint.scan.settings.RuleCatalog;
import dev.bitlint.scan.settings.Settings;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Fixes many specimens as one file, and runs those that changed before and after, with asserts off. A specimen is the
 * body of a class with a method {@code run} of an int or a long and an int. It shows its effects through {@code Trace}.
 */
final class FixTrial {
    /** What a specimen's guard returns for the inputs that it refuses. */
    static final String REFUSED = "-77";

    private static final String BOUNDARY = "\n// specimen\n";

    /** Every specimen calls its volatile field so. No single thread can see a read of it, so each is made a call. */
    private static final Pattern VOLATILE_READ = Pattern.compile("(?<!volatile (int|long) )\\bpending\\b(?! = )");

    private static final List<Long> WORDS = List.of(
            0L,
            1L,
            2L,
            3L,
            7L,
            8L,
            9L,
            255L,
            1000L,
            65_537L,
            1L << 29,
            (1L << 30) - 1,
            0x7FFF_FFFFL,
            1L << 31,
            1L << 40,
            0x1234_5678_9ABC_DEF0L,
            Long.MAX_VALUE,
            Long.MIN_VALUE,
            -1L,
            -2L,
            -9L,
            -128L);
    private static final List<Integer> DISTANCES = List.of(0, 1, 5, 31, 32, 64, -3);

    private static final String TRACE = """
            class Trace {
                @interface Set {}
                interface OfInt { Object apply(int x, int n) throws Exception; }
                interface OfLong { Object apply(long x, int n) throws Exception; }
                static final Object LOCK = new Object();
                static final StringBuilder EVENTS = new StringBuilder();
                static final StringBuilder VALUES = new StringBuilder();
                static void event(String name) { EVENTS.append(name).append(Thread.holdsLock(LOCK) ? "! " : " "); }
                static int pass(int value) { event("int"); return value; }
                static long pass(long value) { event("long"); return value; }
                static Object lock() { event("lock"); return LOCK; }
                static String show(int value) { event("show int"); return "" + value; }
                static String show(long value) { event("show long"); return "" + value; }
                static String show(double value) { event("show double"); return "" + value; }
                static String show(Object value) { event("show object"); return "" + value; }
                static void keep(Object value) { VALUES.append(java.util.Arrays.deepToString(new Object[] {value})); }
                static byte[] bytes(long seed, int length) {
                    byte[] bytes = new byte[length];
                    new java.util.Random(seed).nextBytes(bytes);
                    return bytes;
                }
                static void inject(Object owner, Object value) throws Exception {
                    for (java.lang.reflect.Field field : owner.getClass().getDeclaredFields()) {
                        if (field.getName().startsWith("inj")) { field.setAccessible(true); field.set(owner, value); }
                    }
                }
                static String[] observe(Class<?> type, long x, int n) throws Exception {
                    assert false : "asserts are on";
                    EVENTS.setLength(0);
                    VALUES.setLength(0);
                    String outcome = "";
                    for (java.lang.reflect.Method run : type.getDeclaredMethods()) {
                        if (run.getName().equals("run")) {
                            run.setAccessible(true);
                            Object word = run.getParameterTypes()[0] == int.class ? (Object) (int) x : (Object) x;
                            try {
                                Object result = run.invoke(type.getDeclaredConstructor().newInstance(), word, n);
                                keep(result);
                                outcome = result.toString().equals("%s") ? "refused" : result.getClass().getName();
                            } catch (java.lang.reflect.InvocationTargetException e) {
                                outcome = "throws " + e.getCause().getClass().getName();
                            }
                            break;
                        }
                    }
                    return new String[] {outcome, EVENTS.toString(), VALUES.toString()};
                }
            }""".formatted(REFUSED);

    /** @param outcome the class of the result, or of the exception */
    private record Observation(String outcome, String events, String values) {
        /** A repair may end a hang or an index out of bounds, and then what follows happens too. */
        boolean keepsEffectsIn(Observation repaired) {
            boolean failed = outcome.contains("Fuel") || outcome.contains("OutOfBounds");
            return failed || (outcome.equals(repaired.outcome) && events.equals(repaired.events));
        }
    }

    private final Javac javac;
    private final boolean repair;
    private final List<String> before;
    private final List<String> after;
    private final int fixes;
    private final Set<String> rulesWithFixes = new TreeSet<>();

    FixTrial(Javac javac, Path folder, List<String> specimens, boolean repair) throws IOException {
        this.javac = javac;
        this.repair = repair;
        before = IntStream.range(0, specimens.size())
                .mapToObj(at -> "class Case" + at + " {\n" + specimens.get(at) + "\n}")
                .toList();
        Path file = Files.writeString(folder.resolve("Trace.java"), file(before));
        Settings settings = Settings.in(folder)
                .rules(new Settings.RuleChoice(
                        List.of(), List.copyOf(RuleCatalog.builtIn().ids()), List.of()))
                .build();
        FixResult result =
                new EditedFiles(settings, repair, this::scan).fix().save().result();
        assertEquals(List.of(), result.remaining().problems());
        fixes = result.fixes();
        after = List.of(Files.readString(file).split(BOUNDARY)).subList(1, specimens.size() + 1);
    }

    private ScanResult scan(Settings settings, Map<Path, String> overlay) {
        ScanResult result = Scan.run(settings, overlay);
        for (Finding finding : result.findings()) {
            if (!Round.of(List.of(finding), repair).isEmpty()) {
                rulesWithFixes.add(finding.rule());
            }
        }
        return result;
    }

    private static String file(List<String> classes) {
        return TRACE + BOUNDARY + String.join(BOUNDARY, classes);
    }

    int fixes() {
        return fixes;
    }

    Set<String> rulesWithFixes() {
        return rulesWithFixes;
    }

    boolean changed(int specimen) {
        return !before.get(specimen).equals(after.get(specimen));
    }

    /** One account for each specimen that lost a comment, or that behaves differently in any way. */
    List<String> differences() {
        return faults(Observation::equals);
    }

    /** As {@link #differences}, where the values may change but not their types. */
    List<String> lostEffects() {
        return faults(Observation::keepsEffectsIn);
    }

    private List<String> faults(BiPredicate<Observation, Observation> agree) {
        Program was = compile(before);
        Program is = compile(after);
        List<String> faults = new ArrayList<>();
        for (int at = 0; at < before.size(); at++) {
            String change = "\n" + before.get(at) + "\nbecame\n" + after.get(at) + "\n";
            if (!Comments.in(before.get(at)).equals(Comments.in(after.get(at)))) {
                faults.add("a comment is lost" + change);
            } else if (changed(at)) {
                difference(was, is, "Case" + at, agree).ifPresent(found -> faults.add(found + change));
            }
        }
        return faults;
    }

    private Program compile(List<String> classes) {
        List<String> changed = IntStream.range(0, classes.size())
                .filter(this::changed)
                .mapToObj(at -> VOLATILE_READ.matcher(classes.get(at)).replaceAll("Trace.pass(pending)"))
                .toList();
        Program program = javac.analyse(file(changed)).runnable();
        program.load("Trace").getClassLoader().setDefaultAssertionStatus(false);
        return program;
    }

    private Optional<String> difference(
            Program was, Program is, String specimen, BiPredicate<Observation, Observation> agree) {
        for (long x : WORDS) {
            for (int n : DISTANCES) {
                Observation old = observe(was, specimen, x, n);
                Observation now = observe(is, specimen, x, n);
                if (!agree.test(old, now)) {
                    return Optional.of("run(%d, %d): %s, then %s".formatted(x, n, old, now));
                } else if (old.outcome().contains("Fuel")) {
                    break;
                }
            }
        }
        return Optional.empty();
    }

    private static Observation observe(Program program, String specimen, long x, int n) {
        try {
            Method observe = program.load("Trace").getDeclaredMethod("observe", Class.class, long.class, int.class);
            Run run = program.call(observe, null, program.load(specimen), x, n);
            if (run instanceof Run.Returned returned && returned.value() instanceof String[] parts) {
                return new Observation(parts[0], parts[1], parts[2]);
            }
            throw new AssertionError(specimen + " cannot be observed: " + run);
        } catch (NoSuchMethodException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }
}
