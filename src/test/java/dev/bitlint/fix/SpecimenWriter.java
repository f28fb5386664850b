package dev.bitlint.fix;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Sets fixable code in random surroundings, as a specimen for {@link FixTrial}. */
final class SpecimenWriter {
    private final Random random;
    private final Fixable code;
    private final List<String> members = new ArrayList<>();
    private final List<String> statements = new ArrayList<>();
    private String returnType = "Object";

    private SpecimenWriter(Random random, Fixable code) {
        this.random = random;
        this.code = code;
    }

    static String write(Random random, Fixable code) {
        return new SpecimenWriter(random, code).write();
    }

    private String write() {
        guard();
        String input = input();
        String variable = variable(input);
        int firstStep = statements.size();
        statements.addAll(code.steps());
        disturb(Math.max(0, firstStep - 1));
        use(variable);
        String body = enclosed(String.join(pick("\n", "\n", " "), statements)
                .replace("$x", input)
                .replace("$v", variable));
        members.add(pick("", "public ", "private ", "synchronized ") + returnType
                + " run($T x, int n) throws Exception {\n" + body + "\n}");
        members.add("static final int SEVEN = 7, SIXTEEN = 16;");
        if (oneIn(4)) {
            members.add("Object usual() throws Exception { return run(8, 5); }");
        }
        boolean isLong = random.nextBoolean();
        return withNamesake(String.join("\n", members)
                .replace("$F", isLong ? "Trace.OfLong" : "Trace.OfInt")
                .replace("$T", isLong ? "long" : "int")
                .replace("$B", isLong ? "Long" : "Integer")
                .replace("$W", isLong ? "64" : "32"));
    }

    private void guard() {
        if (random.nextBoolean()) {
            statements.add(pick(
                    "if (x <= 0) throw new IllegalArgumentException();",
                    "if (x < 1 || x > 1000) return " + FixTrial.REFUSED + ";",
                    "if (x < 1 || x / 1024 > 64) return " + FixTrial.REFUSED + ";",
                    "if (n < 1 || n > 31) return " + FixTrial.REFUSED + ";",
                    "assert x > 0 && x < 1000;",
                    "assert n > 0 && n < 32;",
                    "x = (x & 0xFFFF) + 1;"));
        }
    }

    /** Declares what it needs, and gives the expression that the fixable code reads. */
    private String input() {
        return switch (random.nextInt(24)) {
            case 0 -> declared("", "final $T copy = Trace.pass(x);", "copy");
            case 1 -> declared("", "@SuppressWarnings(\"all\") var copy = x;", "copy");
            case 2 -> declared("", "$B boxed = n == 64 ? null : $B.valueOf(x);", "boxed");
            case 3 -> declared("", "$T[] words = {x, ~x};", "words[n & 3]");
            case 4 -> declared("", pick("byte", "short", "char").replaceAll(".+", "$0 cut = ($0) x;"), "cut");
            case 5 -> declared("volatile $T pending;", "pending = x;", "pending");
            case 6 -> declared("volatile $T pending;", "pending = x; $T seen = pending;", "seen");
            case 7 -> declared("$T held;", "held = x;", "this.held");
            case 8 -> declared("$T held;", "held = x; $T seen; synchronized (Trace.lock()) { seen = held; }", "seen");
            case 9 ->
                declared(
                        pick("@Trace.Set ", "") + "private $T injected = 64; void grow() { injected = 128; }",
                        "Trace.inject(this, x);",
                        "injected");
            case 10 ->
                declared(
                        "static class Source { $T get() { return 64; } }",
                        "$T given = x; Source source = new Source() { $T get() { return given; } };"
                                + " $T got = source.get();",
                        "got");
            case 11 ->
                declared(
                        "private static $T checked($T v) { if (v < 1) throw new ArithmeticException(); return v; }",
                        "$T valid = checked(x);",
                        "valid");
            case 12 -> "Trace.pass(x)";
            case 13 -> pick("(x++)", "(x += n)", "(x ^ n)", "(n > 1 ? x : 1)");
            default -> "x";
        };
    }

    private String declared(String member, String statement, String input) {
        members.add(member);
        statements.add(statement);
        return input;
    }

    private String variable(String input) {
        if (!code.mentions("$v") || (input.equals("x") && random.nextBoolean())) {
            return "x";
        } else if (oneIn(8)) {
            return declared("$T work;", "work = $x;", "work");
        }
        statements.add("$T work = $x;");
        return "work";
    }

    /** Puts something between the statements, or around one, that a fix must not sweep away. */
    private void disturb(int from) {
        if (from >= statements.size() || !oneIn(3)) {
            return;
        }
        int at = from + random.nextInt(statements.size() - from);
        String statement = statements.get(at);
        // A loop that gives a local its first value cannot be made optional.
        boolean isLoop = statement.matches("(while |for \\((?!\\w+ =)).*");
        statements.set(
                at,
                isLoop
                        ? pick(
                                "synchronized (Trace.lock()) { " + statement + " }",
                                "steps: " + statement,
                                "if (n != 1) " + statement,
                                "if (n != 1) " + statement + " else Trace.event(\"else\");",
                                "try { " + statement + " } finally { Trace.event(\"finally\"); }",
                                statement.replaceFirst(";", "; /* step */"),
                                "Trace.event(\"before\"); " + statement)
                        : pick(
                                statement + " // first\n",
                                statement + " Trace.event(\"between\");",
                                statement.replaceFirst("^(int|long|byte\\[]|\\$T) ", "@SuppressWarnings(\"all\") $0")));
    }

    private void use(String variable) {
        String result = oneIn(12) ? code.result().replaceFirst(" ", " /* inside */ ") : code.result();
        if (oneIn(6)) {
            statements.add("final var early = " + result + "; Trace.keep(" + variable + ");");
            result = "early";
        }
        List<String> uses = new ArrayList<>(List.of("return @;", "return(@);", "return java.util.List.of(@).get(0);"));
        if (!code.type().equals("Object")) {
            uses.addAll(List.of(
                    "return Trace.show(@);",
                    "return \"\" + (@);",
                    "var kept = @; return Trace.show(kept);",
                    "return (@) * 3_000_000;",
                    "return 100 - (@);",
                    "return (int) (@);",
                    "return n > 0 ? @ : Character.valueOf('a');",
                    "var kept = @; kept *= 1 << 30; return kept;",
                    "double real = @; return 1 / real;"));
        }
        boolean isTyped = !code.type().equals("Object") && oneIn(3);
        returnType = isTyped ? code.type() : "Object";
        statements.add((isTyped ? "return @;" : uses.get(random.nextInt(uses.size()))).replace("@", result));
    }

    private String enclosed(String body) {
        boolean isBoxed = returnType.equals("Object");
        boolean needsThis = body.contains("this");
        return switch (random.nextInt(16)) {
            case 0 -> "synchronized (Trace.lock()) {\n" + body + "\n}";
            case 1 -> "try {\n" + body + "\n} finally { Trace.event(\"finally\"); Trace.keep(x); }";
            case 2 -> "try {\n" + body + "\n} catch (RuntimeException e) { Trace.keep(x); throw e; }";
            case 3 -> "switch (n) {\ndefault:\n" + body + "\ncase 5:\n" + reuse(body) + "\n}";
            case 4 -> "block: {\nif (n == 5) break block;\n" + body + "\n}\nreturn (int) x;";
            case 5 -> "for (int round = 0; round < 2; round++) {\n" + looped(body) + "\n}\nreturn 0;";
            case 6 -> isBoxed ? "$F code = (y, m) -> {\n" + renamed(body) + "\n};\nreturn code.apply(x, n);" : body;
            case 7 ->
                isBoxed && !needsThis
                        ? "return new $F() { public Object apply($T x, int n) throws Exception {\n" + body
                                + "\n} }.apply(x, n);"
                        : body;
            default -> body;
        };
    }

    /** A later case may use a local that an earlier one declares. */
    private static String reuse(String body) {
        return List.of("log", "bits", "ones", "room").stream()
                .filter(name -> body.contains("int " + name + " = "))
                .map(name -> name + " = n; return " + name + ";")
                .findFirst()
                .orElse("return 0;");
    }

    /** The second round starts from what the first has left in the parameter. */
    private static String looped(String body) {
        int last = body.lastIndexOf("return");
        return body.substring(0, last) + "Trace.keep(" + body.substring(last + "return".length(), body.length() - 1)
                + ");";
    }

    /** A lambda's parameters cannot hide the method's. */
    private static String renamed(String body) {
        return body.replaceAll("\\bx\\b", "y").replaceAll("\\bn\\b", "m");
    }

    /** Hides a class that a fix may name, with one whose methods would compile and give something else. */
    private String withNamesake(String text) {
        String name = pick("Math", "Integer", "Long", "System");
        if (!oneIn(5) || text.contains(name)) {
            return text;
        }
        return text + "\n"
                + pick(
                        "static final int " + name + " = 0;",
                        "interface " + name + " {}",
                        "static class " + name + " { static int max(long a, long b) { return 3; }"
                                + " static int rotateLeft(long a, int b) { return 3; }"
                                + " static int numberOfLeadingZeros(long a) { return 3; }"
                                + " static void arraycopy(Object a, int b, Object c, int d, int e) {} }");
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
