class Rows {
    static byte[] row(int dots) {
        return new byte[(dots + 7) >>> 3];
    }
}
