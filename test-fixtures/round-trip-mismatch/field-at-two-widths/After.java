import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

class Entry {
    private int page;
    private long stamp;

    void save(DataOutput out) throws IOException {
        out.writeInt(page);
        out.writeLong(stamp);
    }

    void load(DataInput in) throws IOException {
        page = in.readInt();
        stamp = in.readLong();
    }
}
