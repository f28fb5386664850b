class Table {
    static int slots(int entries) {
        if (entries < 1 || entries > 1 << 30) {
            throw new IllegalArgumentException("entries");
        }
        int mask = entries - 1;
        mask |= mask >>> 1;
        mask |= mask >>> 2;
        mask |= mask >>> 4;
        mask |= mask >>> 8;
        mask |= mask >>> 16;
        return mask + 1;
    }

    static int bytes(short wanted) {
        int bytes = 16;
        while (bytes < wanted) {
            bytes <<= 1;
        }
        return bytes;
    }
}
