class Ranges {
    static byte[] slice(byte[] data, int from, int count) {
        if (from < 0 || count < 0 || count > data.length - from) {
            throw new IllegalArgumentException();
        }
        byte[] part = new byte[count];
        System.arraycopy(data, from, part, 0, count);
        return part;
    }

    static void shiftUp(byte[] queue) {
        if (queue.length > 0) {
            System.arraycopy(queue, 0, queue, 1, queue.length - 1);
        }
    }
}
