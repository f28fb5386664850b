package dev.bitlint.ir.lower;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.ir.Annotation;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeclarationsTest {
    private static Field field(Lowered sample, String text) {
        return ((Expr.FieldAccess) sample.expression(text)).field();
    }

    private static Expr.Call call(Lowered sample, String text) {
        return (Expr.Call) sample.expression(text);
    }

    private static List<String> names(List<Routine> routines) {
        return routines.stream().map(Routine::name).toList();
    }

    @Test
    void locksAndAnnotatedFieldsShow() {
        Lowered sample = Lowered.members(
                "@Missing int a; @Missing int b = 1; int c; synchronized int f() { synchronized (this) { return a + b + c; } }");

        assertTrue(sample.routine("f").has(Trait.SYNCHRONIZED));
        assertEquals(
                List.of(false, true, false),
                sample.routine("f").body().all(Stmt.Block.class).stream()
                        .map(Stmt.Block::isSynchronized)
                        .toList());
        assertTrue(field(sample, "a").has(Trait.ANNOTATED) && field(sample, "b").has(Trait.ANNOTATED));
        assertFalse(field(sample, "c").has(Trait.ANNOTATED));
    }

    @Test
    void bindingsHaveNamesThatSurviveAnEdit() {
        Lowered sample = Lowered.members("long f(byte b) { class L { int n; } return Math.abs(b) + new L().n; }");

        assertEquals(
                "java.lang.Math#abs(int)", call(sample, "Math.abs(b)").method().descriptor());
        assertEquals("Sample.L#n", field(sample, "new L().n").qualifiedName());
    }

    @Test
    void aFieldIsOneObjectAcrossFilesAndTypeArguments(@TempDir Path root) throws IOException {
        Files.writeString(
                root.resolve("Box.java"), "class Box<T> { T item; int mask = 7; int mask() { return mask; } }");
        Lowered sample = Lowered.of(
                root.resolve("A.java"),
                "class A { void f(Box<Byte> a, Box<Long> b) { long x = a.item + b.item + a.mask + b.mask(); } }");
        Routine helper = call(sample, "b.mask()").method().routine().orElseThrow();

        assertSame(field(sample, "a.item"), field(sample, "b.item"));
        assertEquals(Type.Kind.BYTE, sample.expression("a.item").type().kind());
        assertSame(
                field(sample, "a.mask"),
                helper.body().all(Expr.FieldAccess.class).get(0).field());
        assertSame(helper.unit(), field(sample, "a.mask").unit().orElseThrow());
        assertEquals(
                "Block[.mask = 7]",
                Sketch.of(field(sample, "a.mask").initializer().orElseThrow().body()));
    }

    @Test
    void constantsComeFromSourceAndFromClassFiles() {
        Lowered sample = Lowered.members(
                "static final long A = Sample.B | 1, B = 0x7FFF_FFFF_FFFF_FF00L; long f() { return A + Character.MAX_VALUE; }");

        assertEquals(0x7FFF_FFFF_FFFF_FF01L, field(sample, "A").constant());
        assertEquals(0xFFFFL, field(sample, "Character.MAX_VALUE").constant());
    }

    @Test
    void anEnumConstantIsAnAssignmentOfItsConstructorCall() {
        Lowered sample = Lowered.members("""
                enum Flag { A(1), @Deprecated B(1 << 4) { int x() { return 1; } }, C; Flag(long bit) {} Flag() { this(0); } }
                Object f() { return List.of(Flag.C, Thread.State.NEW); }
                """);
        Unit unit = sample.unit();

        assertEquals(
                "Block[.A = <init>[long{1}]]", Sketch.of(sample.routine("A").body()));
        assertEquals(
                "Block[.B = Opaque[<init>[long{(1 << 4)}], Closure[Block[Return[1]]]]]",
                Sketch.of(sample.routine("B").body()));
        assertEquals(OptionalInt.of(2), field(sample, "Flag.C").ordinal());
        assertEquals(
                OptionalInt.of(3), unit.enumSize(sample.expression("Flag.C").type()));
        assertEquals(OptionalInt.of(6), unit.enumSize(Type.object("java.lang.Thread.State")));
        assertEquals(OptionalInt.empty(), unit.enumSize(Type.object("Sample")));
        assertEquals(List.of("A", "B", "C", "<init>", "<init>", "f"), names(unit.mentioning("Flag")));
        assertTrue(
                sample.routine("A").body().all(Expr.Call.class).get(0).method().has(Trait.PRIVATE));
        assertEquals(Type.VOID, sample.expression("this(0)").type());
    }

    @Test
    void aRecordsCanonicalConstructorAssignsItsFields() {
        Lowered sample = Lowered.members("""
                record Plain(int mask) {}
                record Compact(int size) { Compact { size &= 7; } }
                int f() { return new Plain(1).mask() + new Compact(2).size(); }
                """);
        Routine plain = call(sample, "new Plain(1)").method().routine().orElseThrow();
        Routine compact = call(sample, "new Compact(2)").method().routine().orElseThrow();

        assertEquals("Block[.mask = mask]", Sketch.of(plain.body()));
        assertEquals("Block[size = (size & 7), .size = size]", Sketch.of(compact.body()));
        assertEquals(2, compact.parameters().get(0).accesses().size());
        assertEquals(List.of(plain), sample.unit().constructorsOf(Type.object("Sample.Plain")));
        assertEquals(List.of(plain), sample.unit().assigning("mask"));
        assertSame(
                field(sample, "new Plain(1).mask()"),
                plain.body().all(Expr.FieldAccess.class).get(0).field());
    }

    @Test
    void membersAreFoundByTheNamesInTheirCode() {
        Lowered sample = Lowered.members("""
                int n = 1;
                Sample[] all;
                void a() { (n) <<= 1; }
                void b(boolean c) { if (c) ++all[0].n; }
                int c() { return n; }
                void d() { /* n = 1 */ String s = "n = 1"; Runnable r = this::a; }
                { this.\\u006e--; }
                """);
        Unit unit = sample.unit();

        assertEquals(List.of("n", "a", "b", ""), names(unit.assigning("n")));
        assertEquals(List.of("n", "a", "b", "c", ""), names(unit.mentioning("n")));
        assertTrue(unit.hasReferenceTo(sample.routine("a")));
        assertFalse(unit.hasReferenceTo(sample.routine("c")));
    }

    @Test
    void whatDoesNotResolveKeepsItsImportedName() {
        Lowered sample = Lowered.of("""
                import static gone.Layouts.WORD;
                import gone.Segment;
                import lost.*;
                class A {
                    Segment[] segments;
                    void f(Segment s, Arena arena) { s.get(WORD, Layout.BYTE); Segment.copy(segments[0], arena); gone.Other.run(); }
                }
                """);

        assertEquals(
                "gone.Segment",
                call(sample, "s.get(WORD, Layout.BYTE)").method().owner().name());
        assertEquals("gone.Layouts", field(sample, "WORD").owner().name());
        assertEquals("lost.Layout", field(sample, "Layout.BYTE").owner().name());
        assertEquals("gone.Segment", sample.expression("segments[0]").type().name());
        assertEquals("lost.Arena", sample.expression("arena").type().name());
        assertEquals(
                "gone.Other", call(sample, "gone.Other.run()").method().owner().name());
        assertNull(call(sample, "Segment.copy(segments[0], arena)").target());
    }

    @Test
    void aSignaturePolymorphicCallKeepsItsArgumentsTypes() {
        Lowered sample = Lowered.members(
                "long f(java.lang.invoke.VarHandle h, byte[] a, short i) { return (long) h.getVolatile(a, i); }");
        Expr.Call call = call(sample, "h.getVolatile(a, i)");

        assertEquals("java.lang.invoke.VarHandle", call.method().owner().name());
        assertEquals(
                List.of("byte[]", "short"),
                call.arguments().stream().map(each -> each.type().name()).toList());
    }

    @Test
    void traitsIncludeThoseImplied() {
        Lowered sample = Lowered.of("""
                public class Sample {
                    public interface Open { int X = 1; default int get() { return X; } }
                    static final class Shut { public volatile int v; public int peek() { return v; } }
                }
                """);

        assertTrue(field(sample, "X").has(Trait.STATIC)
                && field(sample, "X").has(Trait.FINAL)
                && field(sample, "X").has(Trait.EXPORTED));
        assertTrue(sample.routine("get").has(Trait.EXPORTED)
                && !sample.routine("get").has(Trait.FINAL));
        assertTrue(sample.routine("peek").has(Trait.FINAL)
                && !sample.routine("peek").has(Trait.EXPORTED));
        assertTrue(field(sample, "v").has(Trait.VOLATILE));
    }

    @Test
    void lombokMayWriteAnyFieldThatIsNotSettled() {
        Lowered sample = Lowered.of("""
                import lombok.*;
                @Data @Builder class A {
                    private int a = 1; @Builder.Default private final int b = 2; private final int c = 3;
                    int f() { return a + this.b + this.c + getA(); }
                }
                """);

        assertFalse(field(sample, "a").has(Trait.PRIVATE));
        assertNull(field(sample, "this.b").constant());
        assertEquals(3L, field(sample, "this.c").constant());
        assertSame(field(sample, "a"), field(sample, "getA()"));
    }

    @Test
    void onlyLomboksAnnotationsMakeGetters() {
        Lowered sample = Lowered.of("""
                import other.Data;
                @Data class A {
                    int a; @lombok.Getter A next; @lombok.Getter byte b;
                    int f() { return getA() + getNext().getB(); }
                }
                """);

        assertEquals(Type.UNKNOWN, sample.expression("getA()").type());
        assertEquals(Type.BYTE, field(sample, "getNext().getB()").type());
        assertTrue(field(sample, "getNext().getB()").has(Trait.WRITTEN_UNSEEN));
    }

    @Test
    void aFieldThatAStringNamesMayBeWrittenUnseen() {
        Lowered sample = Lowered.members("int a, b; int f() { /* \"b\" */ find(\"a\"); return a + b; }");

        assertTrue(field(sample, "a").has(Trait.WRITTEN_UNSEEN));
        assertFalse(field(sample, "b").has(Trait.WRITTEN_UNSEEN));
    }

    @Test
    void untypedOperandsAreCountedEvenWhereATypeIsImplied() {
        Lowered sample =
                Lowered.members("int f(Key k, int n) { return (k.a() & n) + (1 << k.b) + (n >> 1) + k.hashCode(); }");

        assertEquals(2, sample.routine("f").untypedBitOperations());
        assertTrue(sample.expression("k.a() & n").hasImpliedType());
        assertFalse(sample.expression("1 << k.b").hasImpliedType());
    }

    @Test
    void annotationsAreReadWithoutTheirTypes() {
        Lowered sample = Lowered.of("""
                import lib.Range;
                import other.*;
                import more.*;
                class A {
                    static final int TOP = 1 << 5;
                    @Range(from = -1, to = TOP - 1) int n;
                    @Deprecated int f(int a, @Among({1, 2L}) @Range(to = Gone.MAX) int b) { return n; }
                }
                """);
        Method method = sample.routine("f").method().orElseThrow();

        assertEquals(
                List.of(new Annotation("lib.Range", Map.of("from", -1L, "to", 31L))),
                field(sample, "n").annotations());
        assertEquals(List.of(new Annotation("java.lang.Deprecated", Map.of())), method.annotations());
        assertEquals(List.of(), method.annotationsOf(0));
        assertEquals(
                List.of(
                        new Annotation("Among", Map.of("value", List.of(1L, 2L))),
                        new Annotation("lib.Range", Map.of())),
                method.annotationsOf(1));
    }

    @Test
    void anAnnotationsValueThatComputesIsARoutine() {
        Lowered sample = Lowered.of("""
                @Limits(all = {1 << 1, 2}, one = @Limit(1 << 2), name = "plain") class A {
                    @Limit(1 << 3) long quota;
                    void f(@Gone(1 << 4) int n) {}
                }
                @interface Limit { long value() default 1 << 5; }
                @interface Limits { long[] all(); Limit one(); String name() default ""; }
                """);

        assertEquals(
                List.of(
                        "Block[Return[NewArray[long{(1 << 1)}, long{2}]]]",
                        "Block[Return[Opaque[long{(1 << 2)}]]]",
                        "Block[Return[long{(1 << 3)}]]",
                        "Block[]",
                        "Block[Return[(1 << 4)]]",
                        "Block[Return[long{(1 << 5)}]]"),
                sample.routines().stream()
                        .map(routine -> Sketch.of(routine.body()))
                        .toList());
    }

    @Test
    void anAnnotationBringsThoseOnItsType() {
        Lowered sample = Lowered.members(
                "static final int ON = 2; @lib.IntDef({ON}) @interface Mode {} @Mode int mode; int f() { return mode; }");

        assertEquals(
                List.of(
                        new Annotation("Sample.Mode", Map.of()),
                        new Annotation("lib.IntDef", Map.of("value", List.of(2L)))),
                field(sample, "mode").annotations());
    }

    @Test
    void subtypesAreFollowedThroughSourceAndClassFiles() {
        Lowered sample = Lowered.members(
                "static class Bits extends BitSet {} Object f() { class Local extends Bits {} return new Local(); }");
        Type local = sample.expression("new Local()").type();

        assertTrue(sample.unit().isSubtype(local, "java.util.BitSet"));
        assertTrue(sample.unit().isSubtype(Type.object("java.util.ArrayList"), "java.lang.Iterable"));
        assertFalse(sample.unit().isSubtype(local, "java.util.List"));
        assertFalse(sample.unit().isSubtype(Type.INT, "java.util.List"));
    }

    @Test
    void linesEndAtAnyLineEndAndLeaveOutAByteOrderMark() {
        Unit unit = Lowered.of("\uFEFFclass A {\r\n\r}\n").unit();

        assertEquals(List.of(1, 12, 13), List.of(unit.startOf(1), unit.startOf(2), unit.startOf(3)));
        assertEquals(List.of(1, 1, 2, 3), List.of(unit.lineOf(0), unit.lineOf(11), unit.lineOf(12), unit.lineOf(13)));
    }
}
