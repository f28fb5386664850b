import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

class Padding {
    static int padded(int size) {
        int padding = -size & 7;
        return size + padding;
    }

    static byte[] field(byte[] value) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(value);
        for (int i = 0; i < Math.floorMod(-value.length, 4); i++) {
            out.write(0);
        }
        return out.toByteArray();
    }

    static int clearUpToWord(ByteBuffer page, int at) {
        int head = -at & 3;
        while (head-- > 0) {
            page.put(at++, (byte) 0);
        }
        return at;
    }
}
