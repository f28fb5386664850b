import java.io.InputStream;

class Source extends InputStream {
    private final byte[] data = new byte[4];
    private int at;

    Source(byte first) {
        data[0] = first;
    }

    @Override
    public int read() {
        return at < data.length ? data[at++] & 0xFF : -1;
    }
}
