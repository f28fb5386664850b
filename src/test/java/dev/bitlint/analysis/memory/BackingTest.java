package dev.bitlint.analysis.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.analysis.graph.Seen;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            java.nio.ByteBuffer.allocate(8).order(null).duplicate()               # 1 # 0
            java.nio.ByteBuffer.allocateDirect(64).slice(2, 16).slice(4, 8)       # 0 # 6
            java.nio.ByteBuffer.allocateDirect(64).slice(n, 16)                   # 0 # -1
            java.nio.ByteBuffer.allocateDirect(64).slice().alignedSlice(8)        # 0 # 0
            java.lang.foreign.MemorySegment.ofArray(new int[4]).asSlice(4)        # 4 # 4
            file.map(null, 6, 4096, arena)                                        # 0 # 6
            file.map(null, n, 4096)                                               # 0 # -1
            """)
    void findsTheElementsAndTheStart(String storage, int element, long start) {
        List<Backing> backings = Backing.of(Seen.in("""
                public void f(java.nio.channels.FileChannel file, java.lang.foreign.Arena arena, int n) throws Exception {
                    see(%s);
                }""".formatted(storage)).first());
        assertEquals(List.of(element), backings.stream().map(Backing::element).toList());
        assertEquals(start, Backing.startOf(backings).orElse(-1));
    }
}
