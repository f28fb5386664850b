import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;

class Codes {
    private final byte[] buffer = new byte[64];
    private int position;
    private int limit;
    private long size;
    private int kind;

    void writeDelta(long delta) {
        long folded = delta << 1 ^ delta >> 63;
        while ((folded & ~0x7FL) != 0) {
            buffer[position++] = (byte) (folded | 0x80);
            folded >>>= 7;
        }
        buffer[position++] = (byte) folded;
    }

    long readDelta() {
        long folded = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            if (position >= limit) {
                throw new IllegalStateException();
            }
            byte next = buffer[position++];
            folded |= (next & 0x7FL) << shift;
            if (next >= 0) {
                break;
            }
        }
        return folded >>> 1 ^ -(folded & 1);
    }

    // Numbers of more than 14 bits are not what this code is for.
    static void putSmall(ByteBuffer to, int number) {
        if (number >= 0x40) {
            to.put((byte) (0x40 | number >> 8));
        }
        to.put((byte) number);
    }

    static int getSmall(ByteBuffer from) {
        int first = from.get();
        return (first & 0x40) == 0 ? first : (first & 0x3F) << 8 | from.get() & 0xFF;
    }

    static void putRounded(ByteBuffer to, int number) {
        int dropped = Math.max(0, 24 - Integer.numberOfLeadingZeros(number));
        to.put((byte) dropped).put((byte) (number >>> dropped));
    }

    static int getRounded(ByteBuffer from) {
        int dropped = from.get();
        return (from.get() & 0xFF) << dropped;
    }

    void save(DataOutput out) throws IOException {
        out.writeInt(kind);
        out.writeLong(size);
    }

    void load(DataInput in, boolean isOld) throws IOException {
        kind = in.readInt();
        if (isOld) {
            size = in.readInt();
        } else {
            size = in.readLong();
        }
    }
}
