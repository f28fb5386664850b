import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

class Segments {
    static long read(MemorySegment any, long at, byte[] bytes, long[] words) {
        return MemorySegment.ofArray(bytes).get(ValueLayout.JAVA_LONG_UNALIGNED, 3)
                + MemorySegment.ofArray(words).get(ValueLayout.JAVA_INT, 4)
                + any.get(ValueLayout.JAVA_LONG, at)
                + any.getAtIndex(ValueLayout.JAVA_LONG, 3)
                + any.asSlice(4).get(ValueLayout.JAVA_LONG, 4);
    }
}
