import java.io.DataInput;
import java.io.IOException;
import java.nio.ByteBuffer;

class OtherSpellings {
    static long withBreak(ByteBuffer in, int size) {
        long sum = 0;
        int at = 0;
        while (true) {
            if (size - at < 8) break;
            sum ^= in.getLong(at);
            at += 8;
        }
        while (at < size) sum ^= in.get(at++);
        return sum;
    }

    static long testedLast(ByteBuffer in, int size) {
        long sum = 0;
        int at = 0;
        if (size >= 8) {
            do {
                sum ^= in.getLong(at);
                at += 8;
            } while (at <= size - 8);
        }
        for (; at < size; at++) sum ^= in.get(at);
        return sum;
    }

    static long countedInTheTest(ByteBuffer in, int size) {
        long sum = 0;
        int at = 0;
        while ((size -= 8) >= 0) {
            sum ^= in.getLong(at);
            at += 8;
        }
        for (size += 8; size > 0; size--) sum ^= in.get(at++);
        return sum;
    }

    static long steppedInTheTest(ByteBuffer in, int size) {
        long sum = 0;
        int at = -8;
        while ((at += 8) <= size - 8) sum ^= in.getLong(at);
        for (; at < size; at++) sum ^= in.get(at);
        return sum;
    }

    static long thenAnInt(ByteBuffer in, int size) {
        long sum = 0;
        int at = 0;
        for (int words = size >> 3; words > 0; words--, at += 8) sum ^= in.getLong(at);
        if ((size & 4) != 0) {
            sum ^= in.getInt(at);
            at += 4;
        }
        for (int left = size & 3; left > 0; left--) sum ^= in.get(at++);
        return sum;
    }

    static void hasASpareWord(ByteBuffer out, int size) {
        for (int at = 0; at < size; at += 8) out.putLong(at, 0);
    }

    static long fromAStream(DataInput in, int size) throws IOException {
        long sum = 0;
        for (int word = 0; word < size / 8; word++) sum = sum * 31 + in.readLong();
        return sum;
    }

    static int backFromTheEnd(int end, int size) {
        return end - size + (size & 7);
    }

    static int wrapsInItsBlock(int at) {
        return (at & ~7) + ((at + 1) & 7);
    }
}
