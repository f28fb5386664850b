import java.util.BitSet;

class Seats {
    static int firstTaken(long seats) {
        BitSet taken = BitSet.valueOf(new long[] {seats});
        return 1 <= taken.cardinality() ? taken.nextSetBit(0) : -1;
    }
}
