class Table {
    private Object[] slots = new Object[8];

    void grow() {
        slots = new Object[slots.length * 2];
    }

    Object at(int hash) {
        return slots[hash & (slots.length - 1)];
    }
}
