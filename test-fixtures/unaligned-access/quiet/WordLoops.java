import java.nio.ByteBuffer;

class WordLoops {
    interface Row {
        void setInt(int column, int value);
    }

    static int slide(ByteBuffer text, int magic) {
        for (int at = 0; at + 4 <= text.limit(); at++) {
            if (text.getInt(at) == magic) return at;
        }
        return -1;
    }

    static void oneFieldOfEach(ByteBuffer table, int[] keys) {
        for (int i = 0; i < keys.length; i++) table.putInt(i * 8, keys[i]);
    }

    static void packThreeBytes(ByteBuffer out, int[] samples) {
        for (int i = 0; i < samples.length; i++) out.putInt(i * 3, samples[i]);
    }

    static void byColumn(Row row, int[] values) {
        for (int i = 0; i < values.length; i++) row.setInt(i, values[i]);
    }

    static void checked(ByteBuffer from, ByteBuffer to, int size) {
        if (size % 8 != 0) throw new IllegalArgumentException();
        for (int at = 0; at + 8 <= size; at += 8) to.putLong(at, from.getLong(at));
    }

    static int tellsTheCaller(ByteBuffer from, ByteBuffer to, int size) {
        int at = 0;
        for (; at + 8 <= size; at += 8) to.putLong(at, from.getLong(at));
        return at;
    }

    static void endsWithAnOverlappingWord(ByteBuffer from, ByteBuffer to, int size) {
        for (int at = 0; at < size - 8; at += 8) to.putLong(at, from.getLong(at));
        to.putLong(size - 8, from.getLong(size - 8));
    }

    static long afterAHeader(ByteBuffer in, int size) {
        long sum = 0;
        int at = 0;
        for (; at + 8 <= size; at += 8) sum ^= in.getLong(4 + at);
        for (; at < size; at++) sum ^= in.get(4 + at);
        return sum;
    }
}
