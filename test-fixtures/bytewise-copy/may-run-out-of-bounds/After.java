class Slices {
    static byte[] slice(byte[] data, int from, int count) {
        byte[] part = new byte[count];
        System.arraycopy(data, from, part, 0, count);
        return part;
    }

    static void dropFirst(byte[] queue) {
        if (queue.length == 0) {
            return;
        }
        System.arraycopy(queue, 1, queue, 0, queue.length - 1);
    }
}
