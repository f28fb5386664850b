import java.nio.ByteBuffer;
import sun.misc.Unsafe;

/** Each of these reads what it has just written. */
class Overlaps {
    byte[] window = new byte[1024];

    void match(int at, int distance, int length) {
        byte[] history = window;
        for (int i = 0; i < length; i++) history[at + i] = window[at - distance + i];
    }

    void smear(int count) {
        for (int i = 0; i < count; i++) window[i + 1] = window[i];
    }

    void repeat(int at, int distance, int length) {
        forward(window, at - distance, window, at, length);
    }

    private static void forward(byte[] from, int start, byte[] to, int at, int length) {
        while (length-- > 0) to[at++] = from[start++];
    }

    static void inBuffer(ByteBuffer out, int at, int distance, int length) {
        ByteBuffer view = out.duplicate();
        for (int i = 0; i < length; i++) out.put(at + i, view.get(at - distance + i));
    }

    static void inMemory(Unsafe memory, long out, int distance, int length) {
        long match = out - distance;
        for (int i = 0; i < length; i++) memory.putByte(out++, memory.getByte(match++));
    }
}
