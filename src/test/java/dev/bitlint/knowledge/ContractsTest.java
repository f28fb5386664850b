package dev.bitlint.knowledge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.analysis.eval.Evaluator;
import dev.bitlint.analysis.eval.Seen;
import dev.bitlint.ir.Expr;
import dev.bitlint.value.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tomlj.Toml;

class ContractsTest {
    private static Contracts with(String toml) {
        return Contracts.shipped().with(Toml.parse(toml).getArray("contracts"), "bitlint.toml");
    }

    private static Value valueIn(Contracts contracts, String members) {
        Expr seen = Seen.in(members);
        return new Evaluator(contracts).datum(seen).orElseThrow().as(seen.type());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            true  # void f(java.io.DataInputStream in) throws Exception { see(in.read()); }
            true  # abstract class In extends java.io.InputStream { public abstract int read(); } void f(In in) { see(in.read()); }
            false # interface In { int read(); } void f(In in) { see(in.read()); }
            false # void f(java.io.InputStream in, byte[] b) throws Exception { see(in.read(b)); }
            true  # void f(io.netty.buffer.ByteBuf in) { see(in.readInt()); }
            false # void f(io.netty.buffer.ByteBuf in) { see(in.readInt(1, 2)); }
            false # void f(org.example.ByteBuf in) { see(in.readInt()); }
            """)
    void goesByOwnerAndSignature(boolean isData, String members) {
        assertEquals(
                isData,
                Contracts.shipped().of((Expr.Call) Seen.in(members).uncast()).has(Tag.DATA));
    }

    @Test
    void readsAVariableHandleByItsArguments() {
        Expr seen = Seen.in("void f(java.lang.invoke.VarHandle view, byte[] b) { see((int) view.getAcquire(b, 4)); }");
        Expr.Call call = (Expr.Call) seen.uncast();

        assertEquals(
                "4",
                Contracts.shipped()
                        .of(call)
                        .accessor()
                        .flatMap(access -> access.offset(call))
                        .orElseThrow()
                        .text());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            0 # 7 # void f(@androidx.annotation.IntRange(from = 0, to = 7) int n) { see(n); }
            -128 # 31 # void f(@IntRange(to = Integer.SIZE - 1) byte n) { see(n); }
            1 # 64 # @org.jetbrains.annotations.Range(from = 1, to = 64) int width; void f() { see(width); }
            0 # 127 # interface I { @javax.annotation.Nonnegative byte count(); } void f(I i) { see(i.count()); }
            2 # 5 # void f(@MagicConstant(intValues = {5, 2}) int n) { see(n); }
            0 # 6 # @IntDef(flag = true, value = {2, 4}) @interface Mode {} void f(@Mode int n) { see(n); }
            0 # 13 # void f(@MagicConstant(flags = {1, 4, 8}) int n) { see(n); }
            -128 # 127 # void f(@MagicConstant(flags = {1, Missing.FLAG}) byte n) { see(n); }
            -128 # 127 # void f(@jakarta.validation.constraints.Positive byte n) { see(n); }
            40 # 40 # private void f(@IntRange(from = 0, to = 7) int n) { see(n); } void g() { f(40); }
            """)
    void readsAnnotations(long min, long max, String members) {
        Value value = valueIn(Contracts.shipped(), members);

        assertEquals(min + ".." + max, value.min() + ".." + value.max());
    }

    @Test
    void tagsAnUnsignedResult() {
        Expr seen = Seen.in("interface I { @Unsigned int count(); } void f(I i) { see(i.count()); }");

        assertTrue(Contracts.shipped().of((Expr.Call) seen).has(Tag.SIGNLESS));
    }

    @Test
    void takesAProjectsOwnEntries() {
        Contracts contracts = with("""
                [[contracts]]
                owner = "org.example.Ring"
                method = "capacity()"
                ensures = "0 < result"
                shape = "power-of-two"

                [[contracts]]
                owner = "org.example.Checks"
                method = "refuse(String, boolean isBad)"
                requires = "!isBad"
                """);

        assertTrue(valueIn(contracts, "void f(org.example.Ring r) { int n = r.capacity(); see(n - 1); }")
                .isLowMask());
        assertEquals(
                7,
                valueIn(contracts, "void f(int n) { org.example.Checks.refuse(\"n\", n > 7); see(n); }")
                        .max());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '~', textBlock = """
            ensure = "0 < result"       # `ensure` is none of owner, method,
            ensures = "0 < size"        # `f` names no parameter `size`
            ensures = "0 < n"           # `ensures` compares `result` with
            requires = "0 < result"     # `requires` compares only
            requires = "0 =< n"         # `0 =< n` is no comparison
            requires = "n < 1x"         # `1x` is neither a parameter nor a number
            requires = ""               # `f` names no parameter ``
            shape = "round"             # `round` is none of power-of-two,
            keeps = { n = 65 }          # expected a number from 1 to 64
            tags = [1]                  # expected a string
            """)
    void refusesAWrongEntryWithItsLine(String line, String message) {
        String toml = "[[contracts]]\nowner = \"a.B\"\nmethod = \"f(int n)\"\n" + line;

        String refusal = assertThrows(ContractException.class, () -> with(toml)).getMessage();

        assertTrue(refusal.startsWith("bitlint.toml:4: " + message), refusal);
    }
}
