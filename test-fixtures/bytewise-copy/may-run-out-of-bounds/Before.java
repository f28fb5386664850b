class Slices {
    static byte[] slice(byte[] data, int from, int count) {
        byte[] part = new byte[count];
        for (int i = 0; i < count; i++) {
            part[i] = data[from + i];
        }
        return part;
    }

    static void dropFirst(byte[] queue) {
        if (queue.length == 0) {
            return;
        }
        for (int i = 0; i < queue.length - 1; i++) {
            queue[i] = queue[i + 1];
        }
    }
}
