import java.io.DataInput;
import java.io.IOException;
import java.util.List;

class Codes {
    int imported;
    int own;

    static int bitsFor(List<String> symbols) {
        int count = symbols.size();
        return (int) Math.ceil(Math.log(count) / Math.log(2));
    }

    int bitsForAll() {
        return (int) Math.ceil(Math.log(imported + own) / Math.log(2));
    }

    static int bitsForDeclared(DataInput in) throws IOException {
        int declared = in.readInt();
        return (int) Math.ceil(Math.log(declared) / Math.log(2));
    }
}
