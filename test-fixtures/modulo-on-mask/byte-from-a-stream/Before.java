import java.io.IOException;
import java.io.InputStream;

class Levels {
    static int next(InputStream in) throws IOException {
        int level = in.read();
        return level < 0 ? 0 : level % 0xFF;
    }
}
