import java.io.InputStream;

class EndMarker extends InputStream {
    private final byte[] codes;
    private int at;

    EndMarker(byte[] codes) {
        this.codes = codes;
    }

    @Override
    public int read() {
        byte code = codes[at++];
        if (code < 0) {
            return code;
        }
        return code + 1;
    }
}
