class Table {
    private Object[] slots = new Object[8];

    void grow() {
        slots = new Object[slots.length + (slots.length >> 1)];
    }

    Object at(int hash) {
        return slots[hash & (slots.length - 1)];
    }
}
