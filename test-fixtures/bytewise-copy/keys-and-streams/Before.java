import java.io.DataInput;
import java.io.IOException;
import java.io.PrintStream;

class Traffic {
    static void scramble(byte[] text, byte secret) {
        for (int at = 0; at < text.length; at++) {
            text[at] ^= secret;
        }
    }

    static void load(DataInput in, byte[] into) throws IOException {
        for (int at = 0; at < into.length; at++) {
            into[at] = in.readByte();
        }
    }

    static void copy(byte[] from, byte[] to, PrintStream progress) {
        for (int at = 0; at < from.length; at++) {
            to[at] = from[at];
            progress.print('.');
        }
    }
}
