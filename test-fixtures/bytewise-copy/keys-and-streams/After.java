import java.io.DataInput;
import java.io.IOException;
import java.io.PrintStream;

class Traffic {
    static void load(DataInput in, byte[] into) throws IOException {
        in.readFully(into);
    }

    static void copy(byte[] from, byte[] to, PrintStream progress) {
        System.arraycopy(from, 0, to, 0, from.length);
        progress.print(".".repeat(from.length));
    }
}
