class ThroughACodec {
    static final class Codec {
        byte next(java.nio.ByteBuffer in) {
            return in.get();
        }
    }

    static byte[] all(Codec codec, java.nio.ByteBuffer in, int count) {
        byte[] values = new byte[count];
        for (int i = 0; i < count; i++) {
            values[i] = codec.next(in);
        }
        return values;
    }
}
