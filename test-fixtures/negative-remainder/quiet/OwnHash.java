class OwnHash {
    interface Entry {
        int hashCode(int seed);
    }

    static Entry find(Entry[] order, Entry entry, int seed) {
        return order[entry.hashCode(seed) % order.length];
    }
}
