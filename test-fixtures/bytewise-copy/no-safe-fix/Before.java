class Appender {
    static void mayOverlap(byte[] from, int start, byte[] to, int at) {
        for (int i = 0; i < 40; i++) {
            to[at + i] = from[start + i];
        }
    }

    static byte[] mayBeNegative(byte[] from, int count) {
        byte[] page = new byte[512];
        for (int i = 0; i < count; i++) {
            page[i] = from[i];
        }
        return page;
    }

    static byte[] counterLivesOn(byte[] name) {
        byte[] line = new byte[name.length + 1];
        int end = 0;
        for (byte letter : name) {
            line[end++] = letter;
        }
        line[end] = '\n';
        return line;
    }
}
