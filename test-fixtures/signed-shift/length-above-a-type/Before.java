import java.nio.ByteBuffer;

class Frame {
    static byte[] roomFor(ByteBuffer in, int type) {
        int head = in.getInt();
        return (head & 0xFF) == type ? new byte[head >> 8] : null;
    }
}
