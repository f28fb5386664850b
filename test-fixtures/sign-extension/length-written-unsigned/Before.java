import java.nio.ByteBuffer;

class Names {
    static void write(ByteBuffer out, byte[] name) {
        if (name.length >= 200) {
            throw new IllegalArgumentException("too long");
        }
        out.put((byte) name.length);
    }

    static byte[] roomFor(ByteBuffer in) {
        return new byte[in.get()];
    }
}
