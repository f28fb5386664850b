import java.nio.ByteBuffer;

class Masking {
    static void unmask(ByteBuffer payload, byte[] key) {
        for (int at = 0; at < payload.limit(); at++) {
            payload.put(at, (byte) (payload.get(at) ^ key[at & 3]));
        }
    }
}
