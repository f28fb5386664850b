import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

class NoBulkWay {
    private final byte[] keyStream = new byte[64];
    private int used;

    void encrypt(byte[] in, byte[] out) {
        for (int i = 0; i < in.length; i++) {
            out[i] = (byte) (in[i] ^ keyStream[used]);
            used = (used + 1) & 63;
            if (used == 0) refill();
        }
    }

    void refill() {
        for (int i = 0; i < keyStream.length; i++) keyStream[i] += 7;
    }

    static void untilTheEnd(InputStream in, OutputStream out) throws IOException {
        int next;
        while ((next = in.read()) != -1) out.write(next);
    }

    static void lessThanALong(byte[] into, byte[] tag) {
        for (int i = 0; i < 4; i++) into[i] ^= tag[i];
    }

    abstract static class Source extends InputStream {
        void fill(byte[] into) throws IOException {
            for (int i = 0; i < into.length; i++) into[i] = (byte) read();
        }
    }
}
