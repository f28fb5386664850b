import java.nio.ByteBuffer;

class Clock {
    static void put(ByteBuffer out, long millis) {
        out.put((byte) (millis >> 40));
        out.put((byte) (millis >> 32));
        out.put((byte) (millis >> 24));
        out.put((byte) (millis >> 16));
        out.put((byte) (millis >> 8));
        out.put((byte) millis);
    }
}
