import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

class Magic {
    static int of(byte[] file) {
        MemorySegment segment = MemorySegment.ofArray(file);
        return segment.get(ValueLayout.JAVA_INT_UNALIGNED, 0);
    }

    static long pair(int[] halves, int index) {
        return MemorySegment.ofArray(halves).getAtIndex(ValueLayout.JAVA_LONG_UNALIGNED, index);
    }
}
