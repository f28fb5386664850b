import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

class Entry {
    private int page;
    private long stamp;

    void save(DataOutput out) throws IOException {
        out.writeLong(page);
        out.writeLong(stamp);
    }

    Entry(DataInput in) throws IOException {
        this(in.readInt(), in.readLong());
    }

    Entry(int first, long second) {
        page = first;
        stamp = second;
    }
}
