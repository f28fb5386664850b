class Appender {
    static void mayOverlap(byte[] from, int start, byte[] to, int at) {
        System.arraycopy(from, start, to, at, 40);
    }

    static byte[] mayBeNegative(byte[] from, int count) {
        byte[] page = new byte[512];
        System.arraycopy(from, 0, page, 0, Math.max(count, 0));
        return page;
    }

    static byte[] counterLivesOn(byte[] name) {
        byte[] line = new byte[name.length + 1];
        System.arraycopy(name, 0, line, 0, name.length);
        line[name.length] = '\n';
        return line;
    }
}
