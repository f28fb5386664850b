class Key {
    static int row(long key) {
        return (int) (key >> 32);
    }
}
