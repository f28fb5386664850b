import java.nio.ByteBuffer;

class SignSeenTo {
    static String guarded(String[] cells, String key) {
        return key.hashCode() < 0 ? "" : cells[key.hashCode() % cells.length];
    }

    static boolean oddOfEitherSign(String key) {
        int hash = key.hashCode();
        return hash % 2 == 1 || hash % 2 == -1;
    }

    static String byIdentity(String[] locks, Object key) {
        return locks[System.identityHashCode(key) % locks.length];
    }

    static String byStoredNumber(String[] lists, ByteBuffer record) {
        long nodeId = record.getLong();
        return lists[(int) (nodeId % lists.length)];
    }
}
