import java.util.BitSet;

class Pending {
    static boolean isDone(long jobs) {
        BitSet open = BitSet.valueOf(new long[] {jobs});
        return open.isEmpty();
    }
}
