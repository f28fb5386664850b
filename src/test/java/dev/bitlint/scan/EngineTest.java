package dev.bitlint.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.api.Check;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.finding.FileResult;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.rules.Rules;
import dev.bitlint.scan.engine.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import spoon.reflect.code.CtInvocation;

class EngineTest {
    private static final Path GOOD = Path.of("nowhere/Good.java");
    private static final Path BAD = Path.of("nowhere/Bad.java");
    private static final Map<Path, String> TEXTS =
            Map.of(GOOD, "class Good { int good = ~1; }", BAD, "class Bad { int bad = ~1; }");

    static Stream<Arguments> crashes() {
        return Stream.of(
                Arguments.of(
                        (Runnable) () -> {
                            throw new IllegalStateException("oops");
                        },
                        "oops"),
                Arguments.of(
                        (Runnable) () -> {
                            throw new AssertionError("oops");
                        },
                        "oops"),
                Arguments.of(
                        (Runnable) () -> {
                            throw new StackOverflowError();
                        },
                        "nested too deeply"),
                Arguments.of(
                        (Runnable) () -> {
                            throw new OutOfMemoryError();
                        },
                        "out of memory"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("crashes")
    void aCrashFailsOneFile(Runnable crash, String message) {
        List<String> checked = new ArrayList<>();
        Rule rule = Engines.rule(Subscription.node(Expr.Unary.class), routine -> {
            if (routine.name().equals("bad")) {
                crash.run();
            }
            checked.add(routine.name());
        });
        List<FileResult> results = Engines.results(List.of(BAD, GOOD), TEXTS, Engines.options(1, true), List.of(rule));

        assertEquals("nowhere/Bad.java", results.get(0).problem().path());
        assertTrue(results.get(0).problem().message().contains(message));
        assertNotNull(results.get(0).cause());
        assertNull(results.get(1).problem());
        assertEquals(List.of("good"), checked);
    }

    @Test
    void aRuleIsShownEachElementThatItSubscribesToOnce() {
        List<String> shown = new ArrayList<>();
        Rule rule = new Rule() {
            @Override
            public String id() {
                return "test";
            }

            @Override
            public List<Subscription> subscriptions() {
                return List.of(Subscription.element(CtInvocation.class), Subscription.call("hashCode"));
            }

            @Override
            public void check(Node node, Check check) {
                shown.add(((CtInvocation<?>) node.element()).getExecutable().getSimpleName());
            }
        };
        String text = "class Good { long f(String s) { return s.hashCode() + (long) s.length(); } }";

        Engines.results(List.of(GOOD), Map.of(GOOD, text), Engines.options(1, true), List.of(rule));

        assertEquals(List.of("hashCode", "length"), shown);
    }

    @Test
    void whatTheSinkThrowsStopsTheRun() {
        assertThrows(
                ArithmeticException.class,
                () -> Engine.analyse(List.of(BAD, GOOD), TEXTS, Engines.options(2, true), List.of(), result -> {
                    throw new ArithmeticException();
                }));
    }

    @Test
    void aFileThatGoesDuringTheScanIsAnalysedAsItWasOrIsAProblem(@TempDir Path folder) throws IOException {
        String code = " { long f(int n) { return 1 << n; } }";
        Path first = Files.writeString(folder.resolve("A.java"), "class A {}");
        Path small = Files.writeString(folder.resolve("B.java"), "class B" + code);
        Path tooLargeToKeep = Files.writeString(
                folder.resolve("C.java"), "class C" + code.replace("f(", "g(") + " ".repeat(13 << 20));
        List<FileResult> results = new ArrayList<>();
        Engine.analyse(List.of(first, small, tooLargeToKeep), Map.of(), Engines.options(1, true), Rules.ALL, result -> {
            results.add(result);
            assertTrue(results.size() > 1
                    || (small.toFile().delete() && tooLargeToKeep.toFile().delete()));
        });

        assertEquals(1, results.get(1).findings().size());
        assertTrue(results.get(2).problem().message().contains("does not exist"));
    }

    @Test
    void syntaxIsCheckedWithoutAFile() {
        assertEquals(Optional.empty(), Engine.syntaxError("class A { int _; }", OptionalInt.empty()));
        assertEquals(
                Optional.of("line 2: syntax error: unexpected `)`"),
                Engine.syntaxError("class A {\nint x = ); }", OptionalInt.of(17)));
    }
}
