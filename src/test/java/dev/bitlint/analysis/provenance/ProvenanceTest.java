package dev.bitlint.analysis.provenance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.analysis.graph.Seen;
import dev.bitlint.analysis.graph.Term;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProvenanceTest {
    private static Term seen(String statements) {
        return Seen.in("""
                        static int unsigned(byte value) { return value & 0xFF; }
                        void run(byte a, byte b, short s, char c, int x, int y, long w, byte[] out, java.io.DataInput in,
                                java.io.OutputStream sink) throws Exception { %s; }
                        """.formatted(statements)).first();
    }

    private static String describe(List<Piece> pieces) {
        return pieces.stream()
                .map(piece -> "%s %d+%d>%d%s%s"
                        .formatted(
                                piece.source(),
                                piece.from(),
                                piece.size(),
                                piece.to(),
                                piece.overlap() == 0 ? "" : " overlaps",
                                pieces.stream().anyMatch(piece::smearsOver) ? " smears" : ""))
                .collect(Collectors.joining(", "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            see(a << 8)                                     # sign*16 a[7..0] 0*8
            see((long) c)                                   # 0*48 c[15..0]
            see(unsigned(a) * 256 + Byte.toUnsignedInt(b))  # 0*16 a[7..0] b[7..0]
            see(a << 8 | b)                                 # ?*24 b[7..0]
            see((x >>> 1) / 8 % 16 | 0x10)                  # 0*27 1*1 x[7..4]
            see(x / 8)                                      # x / 8[31..0]
            int v = a & 0xFF; v <<= 8; v |= b & 0xFF; see(v) # 0*16 a[7..0] b[7..0]
            see((x ^ y) >>> 28)                             # 0*28 x ^ y[31..28]
            see(x ^ x)                                      # 0*32
            """)
    void tracesEachBit(String statements, String expected) {
        assertEquals(expected, Provenance.byTypes().layout(seen(statements)).toString());
    }

    @Test
    void valuesNarrowASource() {
        Term word = seen("if (x >= 0 && x < 16) see(y * 16 + x)");
        assertEquals(
                "y[27..0] x[3..0]",
                Provenance.byValues(Term::localValue).layout(word).toString());
        assertEquals("?*28 x[3..0]", Provenance.byTypes().layout(word).toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            see(unsigned(a) << 8 | b & 0xFF)                           # a 0+8>8, b 0+8>0
            see((a << 8) + b)                                          # a 0+8>8 overlaps, b 0+8>0 overlaps smears
            int v = a; v = v << 8 | b & 255; v = v << 4 | x & 15; see(v) # a 0+8>12, b 0+8>4, x 0+4>0
            see((short) (a << 8 | (y + 1) & 0xFF | 0x100000))          # a 0+8>8, y + 1 0+8>0
            see(x | y | c)                                             # x 0+32>0 overlaps, y 0+32>0 overlaps, c 0+16>0 overlaps
            see(x >>> 24)                                              # x 24+8>0
            """)
    void readsAJoin(String statements, String expected) {
        assertEquals(expected, describe(Provenance.byTypes().joined(seen(statements))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            out[0] = (byte) (x >> 8); out[1] = (byte) x; see(x)     # x 8+8>0 overlaps, x 0+8>0 overlaps, x 0+32>0 overlaps
            see(x); x >>>= 24; out[0] = (byte) x; x = y; out[1] = (byte) x # x 0+32>0 overlaps, x 24+8>0 overlaps
            see(w); sink.write((int) (w >>> 40))                    # w 0+64>0 overlaps, w 40+8>0 overlaps
            """)
    void readsASplit(String statements, String expected) {
        assertEquals(expected, describe(Provenance.byTypes().split(seen(statements))));
    }

    @Test
    void aLongChainThatComesToNothingHasNoPieces() {
        String chain = "y = 0;" + " y ^= (x & 1) >> 1 ^ (x & 2) >> 2;".repeat(90);
        assertEquals(List.of(), Provenance.byTypes().joined(seen(chain + " see((y ^ x ^ x) & 0 ^ y)")));
    }
}
