import java.nio.ByteBuffer;
import java.util.zip.CRC32;

class Trailer {
    static boolean matches(CRC32 computed, ByteBuffer trailer) {
        int stored = trailer.getInt();
        return computed.getValue() == stored;
    }
}
