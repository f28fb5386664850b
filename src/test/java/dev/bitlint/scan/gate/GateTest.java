package dev.bitlint.scan.gate;

import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.arrayAccess;
import static dev.bitlint.api.Subscription.bitOperator;
import static dev.bitlint.api.Subscription.call;
import static dev.bitlint.api.Subscription.comparison;
import static dev.bitlint.api.Subscription.constant;
import static dev.bitlint.api.Subscription.conversion;
import static dev.bitlint.api.Subscription.floatingOperator;
import static dev.bitlint.api.Subscription.loop;
import static dev.bitlint.api.Subscription.narrowing;
import static dev.bitlint.api.Subscription.node;
import static dev.bitlint.api.Subscription.operator;
import static dev.bitlint.api.Subscription.routine;
import static dev.bitlint.api.Subscription.shift;
import static dev.bitlint.api.Subscription.truncation;
import static dev.bitlint.api.Subscription.widening;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.lower.Program;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.rules.Rules;
import dev.bitlint.source.Compilation;
import dev.bitlint.source.Member;
import dev.bitlint.source.Sketch;
import dev.bitlint.source.files.ClassPath;
import dev.bitlint.source.files.SourceFile;
import dev.bitlint.source.files.SourceFiles;
import dev.bitlint.source.files.SourcePath;
import dev.bitlint.source.sieve.Outline;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tomlj.Toml;

/** {@code -Dbitlint.sources=FOLDER} checks other code than the fixtures. */
class GateTest {
    /** How far a member comes. */
    private enum Stage {
        TOKENS,
        SKETCH,
        MODEL,
        MATCH
    }

    private interface Observer {
        void see(Routine routine, Stage stage);
    }

    @TempDir
    Path root;

    /** Each member's name says where it stops: at its tokens, at its sketch, or with a match. */
    static Stream<Arguments> members() {
        return Stream.of(
                arguments(shift(), """
                    void match(int x) { x >>= 1; }  int match = 8 << 1;  void tokens() { List<List<A>> l; }
                    String tokens = "<<"; /* >> */  void match(Missing m) { m.a(m.b >>> m.c); }"""),
                arguments(bitOperator(), """
                    void tokens() { try {} catch (Error | RuntimeException e) {} }
                    void sketch(boolean b) { b |= b & b; }  void match(Long b) { b |= 1; }
                    Runnable match = () -> new Object() { int f(int x) { return x ^ 1; } }.f(1);"""),
                arguments(comparison(), """
                    boolean tokens(A a) { return a == null || null != a; }  boolean sketch(A a) { return a == this; }
                    boolean sketch(double d) { return d < 1; }  boolean match(byte b) { return b > 200; }"""),
                arguments(operator(Operator.MULTIPLY).within(node(Stmt.Return.class)), """
                        int match(int x) { return x * x; }  int sketch(int x) { x *= x; return x; }
                        java.util.function.IntUnaryOperator match = x -> x * x;"""),
                arguments(Subscription.wrappedLiteral(), """
                        int match = 0x80000000;  long match = 0xFFFF_FFFF_FFFF_FFFFL;  int tokens = -1;  int sketch = 0x7FFFFFFF;"""),
                arguments(widening(), """
                        void sketch(Missing log, int x) { if (log.isOn() && log != null) log.say("a" + log.b + x, x); }
                        long match(Missing m) { return m.size(); }  void match(Missing m, long x) { x = m.a; }"""),
                arguments(comparison().exceptOnConstant(value -> value == 0), """
                    static final int TOKENS = 0;  boolean sketch(int x) { return x == 0 || TOKENS != x; }
                    boolean match(int x, int y) { return x == y; }"""),
                arguments(operator(Operator.ADD, Operator.SUBTRACT), """
                    String tokens(int x) { return x + "a" + tokens(-1); }  String sketch(String s) { return s + s; }
                    int match(int x) { return x + "a".length(); }  void match(long x) { x--; }"""),
                arguments(widening().from(Type.Kind.BYTE), """
                    int match(List<Byte> l) { return l.get(0); }  long sketch(int x) { return x; }
                    void match(int[] a, byte b) { a[b] = 1; }  void match(byte b) { int[] a = {b}; }
                    void match(byte b, int c) { Math.max(b, c); }  void match(byte b, long c) { java.util.stream.LongStream.of(c, b); }
                    java.util.function.ToIntFunction<Byte> match = b -> b;
                    int match(byte b, char c) { return switch (c) { case 1 -> b; default -> 1000; }; }"""),
                arguments(comparison(), """
                    boolean match(io.netty.buffer.ByteBuf in, Integer box) { return in.readByte() == box; }
                    boolean match(io.netty.buffer.ByteBuf in) { return in.readByte() == in.readShort(); }"""),
                arguments(widening().inFileMentioning("Unsigned"), """
                    long match(@Unsigned int x) { return x; }  long match(int x) { return x; }  int sketch(int x) { return x; }"""),
                arguments(widening().inFileMentioning("Unsigned"), """
                    long tokens(int x) { return x; }  String tokens = "Unsigned";"""),
                arguments(narrowing(), """
                    byte tokens = 1;  int match(long x) { return (int) x; }  void match(int x) { x += 1L; }
                    void sketch(int x) { x++; }  void match(byte x) { x++; }"""),
                arguments(call("get").withArguments(2, 2), """
                    void tokens(List<A> l) { l.get(Math.max(1, 2)); }  void tokens(int get) { tokens(get); }
                    void match(Missing m) { m.get(new HashMap<A, A>(), new int[] {1, 2}); }"""),
                arguments(call("get").declaredBy("java.nio.ByteBuffer"), """
                    void sketch(List<A> l) { l.get(1); }  void match(java.nio.ByteBuffer b) { b.get(); }"""),
                arguments(loop().containing(arrayAccess().ofType(Type.Kind.BYTE)), """
                    void tokens(byte[] a) { for (byte b : a) {} }  void sketch(byte[] a) { a[0] = 1; while (true) {} }
                    void sketch(int[] a) { do a[0]++; while (true); }  void match(byte[] a) { do a[0]++; while (true); }"""),
                arguments(comparison().inRoutineWith(constant(value -> value == -128)), """
                    boolean match(int x) { return x < Byte.MIN_VALUE; }  boolean match(long x) { return x < -128; }
                    boolean sketch(int x) { return x < 128; }"""),
                arguments(anyCall().withArguments(0, 0).ofFinalMethod().ofIntegralType(), """
                    int match(String s) { return s.length(); }  int sketch(List<A> l) { return l.size(); }"""),
                arguments(
                        anyCall()
                                .namedInContract(contract -> contract.accessor().isPresent()),
                        """
                    int match(java.nio.ByteBuffer b) { return b.getInt(); }  int tokens(List<A> l) { return l.size(); }"""),
                arguments(node(Stmt.Return.class).inRoutineNamed("match"::equals), """
                    int match() { return 1; }  int tokens() { return 1; }"""),
                arguments(shift(), """
                    enum E { MATCH { int f() { return hashCode() << 1; } } }
                    @SuppressWarnings({"a"}) <T extends Runnable & Cloneable> int match() { return 1 << 2; }
                    Class<?> tokens = A.class;"""));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("members")
    void aMemberStopsAtTheFirstStageThatRulesItOut(Subscription subscription, String members) throws IOException {
        Path file = Files.writeString(root.resolve("A.java"), "import java.util.*; class A { " + members + " }");
        List<String> expected = new ArrayList<>();
        List<String> reached = new ArrayList<>();

        observe(List.of(file), List.of(subscription), (routine, stage) -> {
            expected.add(routine.name().toUpperCase(Locale.ROOT));
            reached.add(stage.name());
        });

        assertTrue(expected.size() > 1);
        assertEquals(expected, reached);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiterString = "==>", textBlock = """
            int f(int x) { return x << 1; }  void a() { f(1); }                            ==> MATCH
            int f(int x) { return x << 1; }  void a(Map<A, A> m) { m.get(1); }             ==> TOKENS
            int f(int x) { return x << 1; }  void f() {}  void a() { f(); }                ==> TOKENS
            void a(int x) {}  class B { B(int x) { x <<= 1; } }  class a { a(int x) { x <<= 1; } }  ==> TOKENS
            int f(A x) { return hashCode() << 1; }  void a() { f(this); }                  ==> TOKENS
            int f(int x, A... y) { return x << 1; }  void a() { f(1); }                    ==> MATCH
            int f(A this, int x) throws Error { return x << 1; }  void a() { f(1); }       ==> MATCH
            int f(Map<A, A> m, int x) { return x << 1; }  void a() { f(null, 1); }         ==> MATCH
            class B<T> { B(int x) { x <<= 1; } }  void a() { new B<A>(1); }                ==> MATCH
            record R(int x) { R { x <<= 1; } }  void a() { new R(1); }                     ==> MATCH
            enum E { b(0) {}, a(1); E(int x) { x <<= 1; } }                                ==> MATCH
            A(int x) { x <<= 1; }  class a<T> extends A { a() { super(1); } }  ==> MATCH
            class a { a() { this(1); }  a(int x) { x <<= 1; } }                            ==> MATCH
            class a { a() { this(1); }  a(int x) {} }  class b { b(int x) { x <<= 1; } }   ==> TOKENS
            @SuppressWarnings("") int f(int x) { return x << 1; }  @SuppressWarnings("") void a() {}  ==> TOKENS
            int get(int x) { return x << 1; }  void a(List<A> l) { l.get(1); }             ==> SKETCH
            A(int x) { x <<= 1; }  void a() { class B extends A { B() { super(1); } } }    ==> MATCH
            """)
    void aCalleeIsToldByItsNameAndParameters(String members, Stage expected) throws IOException {
        Path file = Files.writeString(root.resolve("A.java"), "import java.util.*; class A { " + members + " }");
        List<Stage> reached = new ArrayList<>();

        observe(List.of(file), List.of(anyCall().withIntegerParameter().calling(shift())), (routine, stage) -> {
            if (routine.name().equals("a")
                    || (routine.owner().is("A.a") && routine.parameters().isEmpty())) {
                reached.add(stage);
            }
        });

        assertEquals(List.of(expected), reached);
    }

    /** One careless subscription has every member modelled, which no finding shows. */
    @Test
    void noRuleHasOrdinaryCodeModelled() throws IOException {
        Path file = Files.writeString(root.resolve("A.java"), """
                class A {
                    int count;
                    String describe(java.util.List<String> names, Logger log) {
                        StringBuilder text = new StringBuilder();
                        for (int i = 0; i < names.size(); i++) {
                            text.append(names.get(i));
                            count += i;
                        }
                        log.debug("described {}", count);
                        return count == 0 ? null : "names: " + text;
                    }
                }""");
        List<Subscription> all = Rules.ALL.stream()
                .flatMap(rule -> rule.subscriptions().stream())
                .toList();
        List<Stage> reached = new ArrayList<>();

        observe(List.of(file), all, (routine, stage) -> reached.add(stage));

        assertEquals(Stage.SKETCH, Collections.max(reached));
    }

    @Test
    void everySubscriptionOfOursNeedsSomeToken() throws IOException {
        Path file =
                Files.writeString(root.resolve("A.java"), "class A { long size = 1; Object name() { return this; } }");
        List<Subscription> all = Rules.ALL.stream()
                .flatMap(rule -> rule.subscriptions().stream())
                .toList();

        observe(List.of(file), all, (routine, stage) -> assertEquals(Stage.TOKENS, stage));
    }

    @Test
    void aProjectsOwnContractsNameCallsToo() throws IOException {
        Path file = Files.writeString(root.resolve("A.java"), "class A { int f(Store s) { return s.wordAt(0); } }");
        Outline outline = new SourceFiles(StandardCharsets.UTF_8, OptionalInt.empty(), Map.of())
                .at(file)
                .outline();
        Contracts own = Contracts.shipped().with(Toml.parse("""
                [[contracts]]
                owner = "Store"
                method = "wordAt(int offset)"
                access = { width = 4 }
                """).getArray("contracts"), "bitlint.toml");
        List<List<Subscription>> accessors = List.of(List.of(
                anyCall().namedInContract(contract -> contract.accessor().isPresent())));

        assertTrue(new Gate(accessors, Contracts.shipped(), Optional.empty())
                .candidatesIn(outline)
                .isEmpty());
        assertFalse(
                new Gate(accessors, own, Optional.empty()).candidatesIn(outline).isEmpty());
    }

    /** The rules' subscriptions cover for each other, so each is tried alone, and so are plainer ones. */
    @Test
    void everyMemberWithAMatchPasses() throws IOException {
        List<Subscription> subscriptions = new ArrayList<>();
        Rules.ALL.forEach(rule -> subscriptions.addAll(rule.subscriptions()));
        for (Operator operator : Operator.values()) {
            subscriptions.add(operator(operator));
            subscriptions.add(operator(operator).from(Type.Kind.LONG).inLoop());
            subscriptions.add(floatingOperator(operator));
        }
        for (Type.Kind kind : Type.Kind.values()) {
            subscriptions.add(conversion().from(kind));
            subscriptions.add(conversion().ofType(kind).exceptOnConstant(value -> true));
            subscriptions.add(anyCall().from(kind).ofType(Type.Kind.VOID));
            subscriptions.add(anyCall().ofType(kind).within(conversion()));
            subscriptions.add(arrayAccess().ofType(kind));
            subscriptions.add(node(Stmt.Switch.class).from(kind));
        }
        subscriptions.addAll(List.of(
                anyCall().withIntegerParameter().calling(bitOperator()),
                anyCall().calling(comparison(), call("get")),
                truncation(),
                narrowing(),
                widening().containing(shift()),
                node(Expr.Conditional.class).ofIntegralType(),
                routine().containing(constant(value -> value < 0)),
                anyCall().named(name -> name.startsWith("s")).withArguments(2, 2)));
        List<Path> files;
        try (Stream<Path> all = Files.walk(Path.of(System.getProperty("bitlint.sources", "test-fixtures")))) {
            files = all.filter(file -> file.toString().endsWith(".java"))
                    .map(Path::toAbsolutePath)
                    .sorted()
                    .toList();
        }
        List<Stage> stages = new ArrayList<>();

        observe(files, subscriptions, (routine, stage) -> {
            if (!stages.contains(stage)) {
                stages.add(stage);
            }
        });

        assertEquals(Stage.values().length, stages.size());
    }

    /** Fails if the gate turns down a member that has a match. */
    private static void observe(List<Path> paths, List<Subscription> subscriptions, Observer observer) {
        SourceFiles files = new SourceFiles(StandardCharsets.UTF_8, OptionalInt.empty(), Map.of());
        Optional<List<Outline>> sources =
                Optional.of(paths.stream().map(path -> files.at(path).outline()).toList());
        List<Gate> gates = subscriptions.stream()
                .map(each -> new Gate(List.of(List.of(each)), Contracts.shipped(), sources))
                .toList();
        Gate open = Gate.open(subscriptions.stream().map(List::of).toList(), Contracts.shipped());
        List<String> missed = new ArrayList<>();
        try (ClassPath classPath = new ClassPath(List.of())) {
            for (Path path : paths) {
                SourceFile file = files.at(path);
                SourcePath sourcePath = new SourcePath(files, classPath, List.of(file.root()), List.of());
                Compilation compilation = new Compilation(sourcePath, file.root(), OptionalInt.empty());
                Program program = new Program(compilation, Contracts.shipped()::resultOf);
                List<Gate.Candidates> candidates = gates.stream()
                        .map(gate -> gate.candidatesIn(file.outline()))
                        .toList();
                for (Member member : compilation.unit(file).members()) {
                    List<Sketch> sketches = new ArrayList<>();
                    Routine routine = program.routineIf(member, sketches::add).orElseThrow();
                    IntFunction<BitSet> matched = open.candidatesIn(file.outline())
                            .at(member.offset())
                            .orElseThrow()
                            .matchesIn(routine, Program::tokensOf);
                    for (int number = 0; number < gates.size(); number++) {
                        Stage stage = candidates
                                .get(number)
                                .at(member.offset())
                                .map(found -> sketches.stream().allMatch(found::passes) ? Stage.MODEL : Stage.SKETCH)
                                .orElse(Stage.TOKENS);
                        boolean matches = !matched.apply(number).isEmpty();
                        if (matches && stage != Stage.MODEL && missed.size() < 20) {
                            missed.add(path + " " + routine.signature() + " " + stage + " " + subscriptions.get(number)
                                    + "\n");
                        }
                        observer.see(routine, matches ? Stage.MATCH : stage);
                    }
                }
            }
        }
        assertEquals(List.of(), missed);
    }
}
