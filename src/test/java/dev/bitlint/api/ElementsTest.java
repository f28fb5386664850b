package dev.bitlint.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.analysis.provenance.Layout;
import dev.bitlint.finding.Finding;
import dev.bitlint.fixtures.RuleSet;
import dev.bitlint.ir.Node;
import dev.bitlint.value.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtFieldRead;
import spoon.reflect.code.CtInvocation;
import spoon.reflect.code.CtReturn;
import spoon.reflect.code.CtUnaryOperator;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.declaration.CtMethod;

class ElementsTest {
    private static final String SOURCE = """
            class A {
                static final int LIMIT = 3 << 4;
                int low(int x) { return x & 7; }
                int unused(int x) { return x & 3; }
                void see(long x) {}
                void see(String x) {}
                void f(int n) { if (n >= 0 && n < 1000) see(%s); }
            }
            """;

    /** Asks a question about the argument of {@code see}. */
    private record Asking(BiFunction<Elements, CtExpression<?>, Object> question) implements Rule {
        @Override
        public String id() {
            return "asking";
        }

        @Override
        public List<Subscription> subscriptions() {
            return List.of(Subscription.element(CtInvocation.class).named("see"::equals));
        }

        @Override
        public void check(Node node, Check check) {
            CtExpression<?> argument =
                    ((CtInvocation<?>) node.element()).getArguments().get(0);
            check.note(node, question.apply(Elements.of(node, check), argument).toString());
        }
    }

    @Test
    void aValueFollowsGuardsAndWrittenCastsButNoImpliedOne() {
        assertEquals("32: 0..999", ask("n", ElementsTest::range));
        assertEquals("32: -128..127", ask("(byte) n", ElementsTest::range));
        assertEquals("64: 0..15", ask("(long) (n & 15)", ElementsTest::range));
        assertEquals("none", ask("\"text\"", ElementsTest::range));
        assertEquals(
                "(byte) n",
                ask(
                        "(byte) n",
                        (elements, it) -> elements.expression(it).orElseThrow().text()));
    }

    @Test
    void theNumberAfterAMinusSignHasAValue() {
        assertEquals("32: 5..5", ask("-5", (elements, it) -> range(elements, ((CtUnaryOperator<?>) it).getOperand())));
    }

    @Test
    void expressionsOfOtherMembersHaveValues() {
        assertEquals(
                "32: 48..48",
                ask(
                        "LIMIT",
                        (elements, it) -> range(
                                elements,
                                ((CtFieldRead<?>) it)
                                        .getVariable()
                                        .getDeclaration()
                                        .getDefaultExpression())));
        assertEquals("32: 0..7", ask("low(n)", (elements, it) -> range(elements, resultOf("low", it))));
        assertEquals("32: 0..3", ask("n", (elements, it) -> range(elements, resultOf("unused", it))));
    }

    @Test
    void provenanceNamesTheBitsOfASource() {
        assertEquals("4 bits of n from 2 to 8", ask("(n >> 2 & 15) << 8", (elements, it) -> {
            Layout.Run run = elements.provenance(it).orElseThrow().runs().get(0);
            return "%d bits of %s from %d to %d"
                    .formatted(run.size(), run.source().expression().text(), run.from(), run.to());
        }));
    }

    private static CtExpression<?> resultOf(String name, CtElement neighbour) {
        CtMethod<?> here = neighbour.getParent(CtMethod.class);
        CtReturn<?> exit =
                here.getDeclaringType().getMethodsByName(name).get(0).getBody().getLastStatement();
        return exit.getReturnedExpression();
    }

    private static String range(Elements elements, CtExpression<?> expression) {
        Value value = elements.value(expression).orElse(null);
        return value == null ? "none" : value.width() + ": " + value.min() + ".." + value.max();
    }

    private static String ask(String argument, BiFunction<Elements, CtExpression<?>, Object> question) {
        List<Finding> findings = new RuleSet(List.of(new Asking(question)))
                .findings(Path.of("nowhere", "A.java"), SOURCE.formatted(argument));
        assertEquals(1, findings.size());
        return findings.get(0).message();
    }
}
