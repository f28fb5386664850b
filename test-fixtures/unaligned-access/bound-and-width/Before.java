import java.nio.ByteBuffer;

class Limits {
    static long total(ByteBuffer in) {
        long sum = 0;
        while (in.remaining() >= 4) {
            sum += in.getLong();
        }
        return sum;
    }

    static long largest(ByteBuffer in) {
        long largest = 0;
        int words = in.limit() >>> 2;
        for (int i = 0; i < words; i++) {
            largest = Math.max(largest, in.getLong(i << 3));
        }
        return largest;
    }
}
