import java.nio.ByteBuffer;

class Packet {
    static byte[] room(ByteBuffer in) {
        int version = in.get() & 0xFF;
        int length = in.getShort();
        return version == 1 ? new byte[length] : new byte[0];
    }
}
