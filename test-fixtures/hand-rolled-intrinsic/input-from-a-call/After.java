import java.nio.ByteBuffer;

class Reader {
    static int firstLane(byte[] header) {
        int lanes = ByteBuffer.wrap(header).getInt();
        return Integer.numberOfTrailingZeros(lanes);
    }

    static int weight(int mask, int unit) {
        int base = unit + 1;
        int ones = Integer.bitCount(mask);
        return base * ones;
    }
}
