class Ranges {
    static byte[] slice(byte[] data, int from, int count) {
        if (from < 0 || count < 0 || count > data.length - from) {
            throw new IllegalArgumentException();
        }
        byte[] part = new byte[count];
        for (int i = 0; i < count; i++) {
            part[i] = data[from + i];
        }
        return part;
    }

    static void shiftUp(byte[] queue) {
        if (queue.length > 0) {
            for (int i = queue.length - 1; i > 0; i--) {
                queue[i] = queue[i - 1];
            }
        }
    }
}
