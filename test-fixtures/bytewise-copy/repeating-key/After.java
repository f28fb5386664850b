import java.nio.ByteBuffer;

class Masking {
    static void unmask(ByteBuffer payload, byte[] key) {
        int word = ByteBuffer.wrap(key).order(payload.order()).getInt();
        int at = 0;
        for (; at + 4 <= payload.limit(); at += 4) {
            payload.putInt(at, payload.getInt(at) ^ word);
        }
        for (; at < payload.limit(); at++) {
            payload.put(at, (byte) (payload.get(at) ^ key[at & 3]));
        }
    }
}
