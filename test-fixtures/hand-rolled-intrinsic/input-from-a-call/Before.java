import java.nio.ByteBuffer;

class Reader {
    static int firstLane(byte[] header) {
        int lanes = ByteBuffer.wrap(header).getInt();
        int lane = 0;
        while (lane < 32 && (lanes >>> lane & 1) == 0) {
            lane++;
        }
        return lane;
    }

    static int weight(int mask, int unit) {
        int ones = 0;
        int base = unit + 1;
        for (int bit = 0; bit < 32; bit++) {
            if ((mask & 1 << bit) != 0) {
                ones++;
            }
        }
        return base * ones;
    }
}
