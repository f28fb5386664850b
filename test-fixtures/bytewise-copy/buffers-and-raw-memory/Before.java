import java.nio.ByteBuffer;
import sun.misc.Unsafe;

class Pipes {
    static void drain(ByteBuffer from, ByteBuffer to) {
        while (from.hasRemaining()) {
            to.put(from.get());
        }
    }

    static void move(Unsafe memory, long from, long to, int count) {
        for (int left = count; left > 0; left--) {
            memory.putByte(to++, memory.getByte(from++));
        }
    }
}
