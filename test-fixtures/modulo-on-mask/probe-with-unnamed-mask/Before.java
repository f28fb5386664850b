class Probe {
    static int find(int[] keys, int key) {
        int top = keys.length - 1;
        int slot = key & top;
        while (keys[slot] != key) {
            slot++;
            slot %= top;
        }
        return slot;
    }
}
