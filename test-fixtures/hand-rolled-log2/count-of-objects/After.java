import java.io.DataInput;
import java.io.IOException;
import java.util.List;

class Codes {
    int imported;
    int own;

    static int bitsFor(List<String> symbols) {
        int count = symbols.size();
        return 32 - Integer.numberOfLeadingZeros(Math.max(count, 1) - 1);
    }

    int bitsForAll() {
        return 32 - Integer.numberOfLeadingZeros(Math.max(imported + own, 1) - 1);
    }

    static int bitsForDeclared(DataInput in) throws IOException {
        int declared = in.readInt();
        return 32 - Integer.numberOfLeadingZeros(Math.max(declared, 1) - 1);
    }
}
