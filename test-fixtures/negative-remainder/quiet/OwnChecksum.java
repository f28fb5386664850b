import java.util.zip.Checksum;

public class OwnChecksum {
    public static class Sum implements Checksum {
        private int state;

        @Override
        public long getValue() {
            return ~state & 0xFFFFFFFFL;
        }

        @Override
        public void update(int next) {
            state = state * 31 + next;
        }

        @Override
        public void update(byte[] bytes, int from, int count) {
            for (int at = from; at < from + count; at++) {
                update(bytes[at]);
            }
        }

        @Override
        public void reset() {
            state = 0;
        }
    }

    public static String shardOf(Sum sum, String[] shards) {
        long value = sum.getValue();
        int at = (int) (value % 1000);
        return shards[at];
    }
}
