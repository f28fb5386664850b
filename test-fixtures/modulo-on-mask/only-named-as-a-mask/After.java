class Cursor {
    static int after(int slot, int mask) {
        return (slot + 1) % (mask + 1);
    }
}
