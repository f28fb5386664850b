import java.nio.ByteBuffer;

class Keys {
    static int firstUnlike(ByteBuffer one, ByteBuffer other, int at) {
        return at + Long.numberOfLeadingZeros(one.getLong(at) ^ other.getLong(at)) / 8;
    }
}
