import java.io.DataInput;
import java.io.IOException;

class Section {
    static int length(DataInput in) throws IOException {
        return ((in.readUnsignedByte() & 0xF) << 4) + in.readUnsignedByte();
    }
}
