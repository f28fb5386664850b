import java.nio.ByteBuffer;
import sun.misc.Unsafe;

class Pipes {
    static void drain(ByteBuffer from, ByteBuffer to) {
        to.put(from);
    }

    static void move(Unsafe memory, long from, long to, int count) {
        memory.copyMemory(from, to, count);
    }
}
