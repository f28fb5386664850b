import java.util.Objects;

class SmallHashes {
    static String ofSmallNumbers(String[] locks, int level, int node) {
        return locks[Objects.hash(level, node) % locks.length];
    }
}
