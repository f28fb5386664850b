import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

class Segments {
    static void read(MemorySegment from, long start, byte[] to) {
        for (int i = 0; i < to.length; i++) {
            to[i] = from.get(ValueLayout.JAVA_BYTE, start + i);
        }
    }
}
