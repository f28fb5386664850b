import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

class Frames {
    static class FrameWriter {
        OutputStream out;

        void writeLength(int length) throws IOException {
            if (length < 0 || length > 0x7FFF) {
                throw new IllegalArgumentException();
            }
            if (length < 0x80) {
                out.write(length);
            } else {
                out.write(0x80 | length >> 8);
                out.write(length);
            }
        }
    }

    static class FrameReader {
        InputStream in;

        int readLength() throws IOException {
            int first = in.read();
            return first < 0x80 ? first : (first & 0x7F) << 8 | in.read();
        }
    }
}
