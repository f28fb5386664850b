import java.nio.ByteBuffer;

class Masking {
    static void unmask(ByteBuffer payload, byte[] key) {
        for (int at = 0; at < payload.limit(); at++) {
            payload.put(at, (byte) (payload.get(at) ^ key[at & 3]));
        }
    }

    static void scramble(byte[] payload, byte[] key) {
        int next = 0;
        for (int at = 0; at < payload.length; at++) {
            payload[at] ^= key[next++];
            if (next == 4) {
                next = 0;
            }
        }
    }
}
