import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

class Frame {
    int channel;

    void write(DataOutput out) throws IOException {
        out.writeByte(channel >> 8);
        out.writeByte(channel);
    }

    void read(DataInput in) throws IOException {
        int first = in.readUnsignedByte();
        int second = in.readUnsignedByte();
        channel = first << 8 | second;
    }
}
