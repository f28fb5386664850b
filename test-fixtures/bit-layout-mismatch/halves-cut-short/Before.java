import java.io.DataOutput;
import java.io.IOException;

class Longs {
    static void send(DataOutput out, long stamp) throws IOException {
        out.writeInt((int) (stamp & 0xFF));
        out.writeInt((int) (stamp >> 32 & 0xFF));
    }
}
