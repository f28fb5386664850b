import java.util.BitSet;

class Roster {
    private final BitSet present = new BitSet();

    int size() {
        return present.cardinality();
    }

    boolean isDeserted() {
        return present.isEmpty();
    }
}
