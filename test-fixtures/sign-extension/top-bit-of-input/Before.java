import java.nio.ByteBuffer;

class Reply {
    static int status(ByteBuffer in) {
        return in.get() >> 7;
    }
}
