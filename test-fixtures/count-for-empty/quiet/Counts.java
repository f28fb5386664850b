import java.math.BigInteger;
import java.util.BitSet;

class Counts {
    interface Sketch {
        int cardinality();
    }

    static boolean isFresh(Sketch sketch) {
        return sketch.cardinality() == 0;
    }

    static boolean isAllSign(BigInteger number) {
        return number.bitCount() == 0;
    }

    static boolean isSingle(int word) {
        return Integer.bitCount(word) == 1;
    }

    static int share(BitSet members, int total) {
        int count = members.cardinality();
        return count == 0 ? 0 : total / count;
    }
}
