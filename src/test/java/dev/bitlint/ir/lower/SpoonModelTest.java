package dev.bitlint.ir.lower;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Routine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spoon.processing.AbstractProcessor;
import spoon.processing.ProcessingManager;
import spoon.reflect.code.BinaryOperatorKind;
import spoon.reflect.code.CtBinaryOperator;
import spoon.reflect.code.CtCatchVariable;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtFieldRead;
import spoon.reflect.code.CtFieldWrite;
import spoon.reflect.code.CtInvocation;
import spoon.reflect.code.CtStatement;
import spoon.reflect.code.CtVariableRead;
import spoon.reflect.code.CtVariableWrite;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.declaration.CtEnum;
import spoon.reflect.declaration.CtExecutable;
import spoon.reflect.declaration.CtMethod;
import spoon.reflect.declaration.CtParameter;
import spoon.reflect.declaration.CtType;
import spoon.reflect.declaration.CtTypeMember;
import spoon.reflect.declaration.ModifierKind;
import spoon.reflect.visitor.CtScanner;
import spoon.reflect.visitor.filter.TypeFilter;
import spoon.support.RuntimeProcessingManager;

/** The model is one that Spoon's users would know. */
class SpoonModelTest {
    private static final String SOURCE = """
            package a.b;
            import java.util.*;
            public class Bits<T extends Number> extends Base implements Cloneable {
                enum Mode { ON, OFF { int n = 1; } }
                record Pair(int low, long high) { Pair { low &= 3; } }
                private static final long MASK = 0xFFL;
                private final List<? extends T> all = new ArrayList<>();
                Bits(int seed) { super(seed); }
                @Deprecated
                long mix(byte b, int... rest) throws java.io.IOException {
            \tint sum = (int) (b & MASK) + all.size();
                    outer: for (int each : rest) { sum += twice(each); continue outer; }
                    try (Scanner in = new Scanner("")) { this.count++; } catch (Error | RuntimeException e) { throw e; }
                    Runnable task = () -> new Thread(this::toString) { public void run() { Gone.go(b); } }.start();
                    if (task instanceof Thread thread) { return thread.getPriority() + new Pair(1, 2).high(); }
                    return switch (Mode.ON) { case ON -> sum; default -> Long.class.hashCode(); };
                }
            }
            """;

    private Lowered sample;
    private CtType<?> type;

    @BeforeEach
    void build(@TempDir Path root) throws IOException {
        Path folder = Files.createDirectories(root.resolve("a/b"));
        Files.writeString(
                folder.resolve("Base.java"),
                "package a.b;\nclass Base { int count; Base(int n) {} static int twice(int n) { return n << 1; } }");
        sample = Lowered.of(folder.resolve("Bits.java"), SOURCE);
        type = sample.routine("mix").element().getParent(CtType.class);
    }

    /** An ordinary processor. */
    public static final class Calls extends AbstractProcessor<CtInvocation<?>> {
        private final List<String> seen = new ArrayList<>();

        @Override
        public void process(CtInvocation<?> call) {
            CtExecutable<?> callee = call.getExecutable().getDeclaration();
            if (callee != null && !call.isImplicit() && !callee.isImplicit()) {
                seen.add(call.getPosition().getLine() + " "
                        + call.getParent(CtExecutable.class).getSignature() + " calls "
                        + ((CtTypeMember) callee).getDeclaringType().getQualifiedName() + " " + callee.getSignature()
                        + " in "
                        + callee.getPosition().getFile().getName() + ":"
                        + callee.getPosition().getLine());
            }
        }
    }

    private <E extends CtElement> E first(Class<E> kind, String text) {
        return type.getElements(new TypeFilter<>(kind)).stream()
                .filter(element -> element.getPosition().isValidPosition()
                        && SOURCE.substring(
                                        element.getPosition().getSourceStart(),
                                        element.getPosition().getSourceEnd() + 1)
                                .equals(text))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aProcessorFollowsCallsIntoOtherFiles() {
        Calls calls = new Calls();
        ProcessingManager manager = new RuntimeProcessingManager(type.getFactory());
        manager.addProcessor(calls);
        manager.process(type);

        assertEquals(
                List.of(
                        "8 a.b.Bits(int) calls a.b.Base a.b.Base(int) in Base.java:2",
                        "12 mix(byte,int[]) calls a.b.Base twice(int) in Base.java:2"),
                calls.seen);
    }

    @Test
    void typesStandInTheirPackagesWithAllTheirMembers() {
        CtMethod<?> mix = type.getMethodsByName("mix").get(0);

        assertSame(type, type.getFactory().Package().get("a.b").getType("Bits"));
        assertSame(sample.routine("mix").element(), mix);
        assertEquals(
                List.of("Mode", "Pair", "MASK", "all", "<init>", "mix"),
                type.getTypeMembers().stream().map(CtTypeMember::getSimpleName).toList());
        assertEquals("Base", type.getSuperclass().getDeclaration().getSimpleName());
        assertEquals(
                "java.util.List<? extends T>", type.getField("all").getType().toString());
        assertEquals(
                Set.of(ModifierKind.PRIVATE, ModifierKind.STATIC, ModifierKind.FINAL),
                type.getField("MASK").getModifiers());
        assertEquals(2, type.<CtEnum<?>>getNestedType("Mode").getEnumValues().size());
        assertEquals("[java.io.IOException]", mix.getThrownTypes().toString());
        assertTrue(mix.hasAnnotation(Deprecated.class));
    }

    @Test
    void accessesLeadToTheirDeclarations() {
        CtMethod<?> mix = type.getMethodsByName("mix").get(0);

        assertSame(
                mix.getParameters().get(0),
                first(CtVariableRead.class, "b").getVariable().getDeclaration());
        assertSame(
                mix.getBody().getStatement(0),
                first(CtVariableWrite.class, "sum").getVariable().getDeclaration());
        assertSame(
                type.getField("MASK"),
                first(CtFieldRead.class, "MASK").getVariable().getDeclaration());
        assertEquals(
                "a.b.Base#count",
                first(CtFieldWrite.class, "this.count").getVariable().getQualifiedName());
        assertSame(
                first(CtCatchVariable.class, "Error | RuntimeException e"),
                first(CtVariableRead.class, "e").getVariable().getDeclaration());
        assertTrue(first(CtInvocation.class, "all.size()")
                .getExecutable()
                .getExecutableDeclaration()
                .getParent(CtType.class)
                .isShadow());
    }

    @Test
    void everyElementHasItsParent() {
        type.accept(new CtScanner() {
            private final Deque<CtElement> above = new ArrayDeque<>(List.of(type.getParent()));

            @Override
            protected void enter(CtElement element) {
                assertSame(above.peek(), element.getParent());
                above.push(element);
            }

            @Override
            protected void exit(CtElement element) {
                above.pop();
            }
        });
    }

    @Test
    void itCanBePrintedClonedAndCompared() {
        CtMethod<?> mix = type.getMethodsByName("mix").get(0);

        assertEquals(
                "sum += twice(each)",
                first(CtStatement.class, "sum += twice(each);").prettyprint().replace("a.b.Base.", ""));
        assertEquals(mix, mix.clone());
        assertTrue(type.toString().contains("continue outer;"));
    }

    @Test
    void castsHangOnTheirOperandAndAreNodesOfTheirOwn() {
        CtExpression<?> masked = first(CtBinaryOperator.class, "(int) (b & MASK)");
        Expr node = (Expr) sample.routine("mix").nodeOf(masked).orElseThrow();

        assertEquals(type.getFactory().Type().longPrimitiveType(), masked.getType());
        assertEquals("[int]", masked.getTypeCasts().toString());
        assertEquals("(int) (long{b} & .MASK)", Sketch.of(node.withCasts()));
        assertSame(masked, node.withCasts().element());
    }

    @Test
    void aTabIsOneColumn() {
        assertEquals(
                2,
                type.getMethodsByName("mix")
                        .get(0)
                        .getBody()
                        .getStatement(0)
                        .getPosition()
                        .getColumn());
    }

    @Test
    void longMasksAreExactAndEqualElementsAreDifferentNodes() {
        Routine routine = Lowered.members(
                        "static final long M = 0x7FFF_FFFF_FFFF_FF01L | 2; long f(long a) { return (a & M) + (a & M); }")
                .routine("f");
        List<CtBinaryOperator<?>> masks = routine.element()
                .getElements((CtBinaryOperator<?> each) -> each.getKind() == BinaryOperatorKind.BITAND);

        assertEquals(masks.get(0), masks.get(1));
        assertFalse(routine.nodeOf(masks.get(0))
                .orElseThrow()
                .is(routine.nodeOf(masks.get(1)).orElseThrow()));
        assertEquals(
                0x7FFF_FFFF_FFFF_FF03L,
                routine.body().all(Expr.FieldAccess.class).get(0).field().constant());
    }

    /** This class is on the class path of the JVM, as the user's classes are in a build. */
    @Test
    void noClassIsLoadedButThoseOfTheJdk() {
        Routine routine = Lowered.members("Object f(" + getClass().getName() + " test, Long box) { return null; }")
                .routine("f");
        List<CtParameter<?>> parameters = ((CtMethod<?>) routine.element()).getParameters();

        assertEquals(getClass().getName(), parameters.get(0).getType().getQualifiedName());
        assertNull(parameters.get(0).getType().getTypeDeclaration());
        assertNotNull(parameters.get(1).getType().getTypeDeclaration());
    }
}
