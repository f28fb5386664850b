import java.io.DataInput;
import java.io.IOException;

class Fields {
    static byte[] next(DataInput in, int size) throws IOException {
        byte[] value = new byte[size];
        in.readFully(value);
        in.skipBytes(size & 3);
        return value;
    }
}
