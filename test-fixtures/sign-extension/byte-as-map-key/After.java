import java.util.HashMap;
import java.util.Map;

class Opcodes {
    private final Map<Integer, String> names = new HashMap<>();

    Opcodes() {
        names.put(0x10, "push");
        names.put(0xB1, "return");
    }

    String nameOf(byte[] code, int at) {
        return names.get(code[at] & 0xFF);
    }
}
