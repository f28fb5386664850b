import java.nio.ByteBuffer;

class Strides {
    static void write(ByteBuffer out, long[] values) {
        for (int i = 0; i < values.length; i++) {
            out.putLong(i * Integer.BYTES, values[i]);
        }
    }

    static void read(ByteBuffer in, int[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = in.getInt(i);
        }
    }

    static long checksum(ByteBuffer in, int size) {
        long sum = 0;
        int at = 0;
        while (at + 8 <= size) {
            sum ^= in.getInt(at);
            at += 8;
        }
        while (at < size) {
            sum ^= in.get(at++);
        }
        return sum;
    }
}
