class Table {
    static int slots(int entries) {
        if (entries < 1 || entries > 1 << 30) {
            throw new IllegalArgumentException("entries");
        }
        return 1 << (32 - Integer.numberOfLeadingZeros(entries - 1));
    }

    static int bytes(short wanted) {
        return 1 << Math.max(32 - Integer.numberOfLeadingZeros(Math.max(wanted, 1) - 1), 4);
    }
}
