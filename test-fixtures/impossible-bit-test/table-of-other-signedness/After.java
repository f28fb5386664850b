import java.io.IOException;
import java.io.InputStream;

class Magic {
    private static final int[] ARCHIVE = {0x1F, 0x8B};
    private static final byte[] MARK = {(byte) 0xFE, (byte) 0xFF};

    static boolean isArchive(byte[] start) {
        for (int at = 0; at < ARCHIVE.length; at++) {
            if ((start[at] & 0xFF) != ARCHIVE[at]) {
                return false;
            }
        }
        return true;
    }

    static boolean isMarked(InputStream in) throws IOException {
        return in.read() == (MARK[0] & 0xFF);
    }
}
