class Check {
    private short state;

    void update(short[] table, int next) {
        state = (short) (table[(state ^ next) & 0xFF] ^ (state & 0xFFFF) >>> 8);
    }
}
