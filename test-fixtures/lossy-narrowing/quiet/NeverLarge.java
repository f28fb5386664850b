import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;

class NeverLarge {
    static int perShelf(List<List<String>> boxes, int shelves) {
        long books = 0;
        for (List<String> box : boxes) {
            books += box.size();
        }
        return (int) books % shelves;
    }

    static int hashOf(int[] members) {
        long sum = 0;
        for (int member : members) {
            sum += member;
        }
        return (int) sum / members.length;
    }

    static int weighted(int[] cells, long at, int columns) {
        return cells[(int) at] * ((int) at / columns);
    }

    static boolean isTooLong(ByteBuffer frame) {
        byte[] word = new byte[8];
        frame.get(word);
        long length = new BigInteger(word).longValue();
        return length > Integer.MAX_VALUE;
    }
}
