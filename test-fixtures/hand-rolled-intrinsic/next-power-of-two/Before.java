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

    static int largestChunk(int bytes) {
        bytes |= bytes >> 1;
        bytes |= bytes >> 2;
        bytes |= bytes >> 4;
        bytes |= bytes >> 8;
        bytes |= bytes >> 16;
        return bytes - (bytes >>> 1);
    }
}
