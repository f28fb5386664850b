import java.nio.ByteBuffer;

class Mirror {
    static void copy(ByteBuffer from, ByteBuffer to, int size) {
        for (int word = 0; word < size / 8; word++) {
            to.putLong(word * 8, from.getLong(word * 8));
        }
        for (int at = 0; at < size; at++) {
            to.put(at, from.get(at));
        }
    }
}
