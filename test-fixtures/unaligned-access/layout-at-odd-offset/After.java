import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

class Records {
    private static final ValueLayout.OfLong STAMP = JAVA_LONG.withOrder(ByteOrder.BIG_ENDIAN).withByteAlignment(4);

    static long stamp(MemorySegment table, int row) {
        return table.get(STAMP, row * 12L);
    }
}
