import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;

class Streams {
    static boolean isAtEnd(Reader in) throws IOException {
        int next = in.read();
        return next == -1;
    }

    static boolean isAtEnd(InputStream in) throws IOException {
        int next = in.read();
        return next < 0;
    }
}
