class SignCleared {
    static int spread(int hash, int mask) {
        return (hash & 0x7FFFFFFF) % mask;
    }
}
