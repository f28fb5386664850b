import java.util.BitSet;

class Seats {
    static int firstTaken(long seats) {
        BitSet taken = BitSet.valueOf(new long[] {seats});
        return !taken.isEmpty() ? taken.nextSetBit(0) : -1;
    }
}
