import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

class Segments {
    static void read(MemorySegment from, long start, byte[] to) {
        MemorySegment.copy(from, ValueLayout.JAVA_BYTE, start, to, 0, to.length);
    }
}
